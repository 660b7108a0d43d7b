#version 330 core

flat in vec4 v_color;

out vec4 o_color;

// Clear in the middle and bright toward its outline, with a glint of the key light.
void main() {
  vec2 offset = gl_PointCoord * 2.0 - 1.0;
  float radius = length(offset);
  float inside = clamp((1.0 - radius) / fwidth(radius), 0.0, 1.0);
  float glint = max(1.0 - 4.0 * distance(offset, vec2(-0.35, -0.45)), 0.0);
  o_color = vec4(v_color.rgb, 1.0) * v_color.a * inside * min(0.2 + pow(radius, 5.0) + glint, 1.0);
}
