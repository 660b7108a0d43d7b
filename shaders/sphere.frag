#version 330 core

flat in vec4 v_color;
flat in float v_size;

out vec4 o_color;

const vec3 kTowardLamp = vec3(-0.38, -0.6, 0.7);  // gl_PointCoord has y down

void main() {
  vec2 offset = gl_PointCoord * 2.0 - 1.0;
  float squared = dot(offset, offset);
  float facing = max(dot(vec3(offset, sqrt(max(1.0 - squared, 0.0))), kTowardLamp), 0.0);
  vec3 lit = v_color.rgb * (0.5 + 0.6 * facing) + 0.45 * pow(facing, 36.0);

  // Too small to show its shape, it is a plain dot, which also fills in between its neighbours.
  float detail = smoothstep(3.0, 9.0, v_size);
  float coverage = clamp(0.5 * v_size * (1.0 - sqrt(squared)) + 1.0 - detail, 0.0, 1.0);
  o_color = vec4(min(mix(0.9 * v_color.rgb, lit, detail), 1.0), 1.0) * coverage * v_color.a;
}
