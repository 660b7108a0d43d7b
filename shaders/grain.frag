#version 330 core

flat in vec4 v_color;
flat in vec2 v_radius_and_size;

out vec4 o_color;

const vec2 kTowardLamp = vec2(-0.45, -0.8);  // gl_PointCoord has y down

void main() {
  float radius = v_radius_and_size.x;
  vec2 offset = (gl_PointCoord - 0.5) * v_radius_and_size.y;
  vec2 normal = offset / radius;
  float light = 1.0 + 0.26 * dot(normal, kTowardLamp) - 0.2 * dot(normal, normal);
  float alpha = v_color.a * clamp(radius + 0.5 - length(offset), 0.0, 1.0);
  o_color = vec4(min(v_color.rgb * light, 1.0) * alpha, alpha);
}
