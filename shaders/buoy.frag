#version 330 core

uniform vec4 u_color;

// Painted in white bands, with a lamp at the top.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float off_band = abs(local.y - 1.15) - 0.22;
  color = mix(u_color.rgb, vec3(0.95), clamp(0.5 - off_band / max(fwidth(local.y), 0.01), 0.0, 1.0));
  emission = local.y > 1.92 ? vec3(1.0, 0.85, 0.5) : 0.3 * color;
  gloss = 0.5;
}
