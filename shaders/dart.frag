#version 330 core

flat in vec4 v_shape;
flat in vec4 v_color;

out vec4 o_color;

void main() {
  vec2 offset = gl_PointCoord * 2.0 - 1.0;
  float along = dot(offset, v_shape.xy) / v_shape.z;
  float across = offset.x * v_shape.y - offset.y * v_shape.x;

  // Between two sides that meet at the nose, and ahead of a notched tail.
  float inside = min(0.33 * (0.95 - along) - 0.94 * abs(across), 0.8 * (along + 0.4) + 0.5 * abs(across));
  float pixels = 0.5 * v_shape.w;
  float coverage = clamp(0.5 + inside * pixels, 0.0, 1.0);
  float wing = mix(0.72, 1.0, clamp(0.5 + across * pixels, 0.0, 1.0));
  o_color = vec4(v_color.rgb * wing, 1.0) * coverage * v_color.a;
}
