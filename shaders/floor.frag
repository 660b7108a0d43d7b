#version 330 core

uniform vec4 u_color;

// Plain, with a line at every metre.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  vec2 to_line = (0.5 - abs(fract(local.xz) - 0.5)) / max(fwidth(local.xz), 1e-3);
  bool on_top = local.y > -1e-3;
  color = u_color.rgb * (on_top ? 1.0 + 0.45 * max(1.0 - min(to_line.x, to_line.y), 0.0) : 0.8);
  emission = vec3(0.0);
  gloss = 0.0;
}
