#version 330 core

uniform vec4 u_color;

// The mesh is of radius 1 about the y axis. A diamond is struck on each face.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float diamond = abs(local.x) * 1.5 + abs(local.z);
  float mark = clamp(0.5 + (0.52 - diamond) / max(fwidth(diamond), 0.02), 0.0, 1.0);
  float rim = smoothstep(0.68, 0.8, length(local.xz));
  color = 0.88 * u_color.rgb * mix(vec3(0.9, 0.76, 0.5), vec3(1.0), max(mark, rim));
  emission = 0.5 * color;
  gloss = 1.0;
}
