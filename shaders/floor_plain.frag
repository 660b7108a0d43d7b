#version 330 core

vec3 tiles(vec2 place, vec2 pixel);

void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  color = 1.2 * tiles(local.xz, max(fwidth(local.xz), 0.1));
  emission = vec3(0.0);
  gloss = 0.0;
}
