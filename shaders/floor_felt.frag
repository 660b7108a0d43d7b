#version 330 core

vec2 to_seam(vec2 place, float spacing);
float chequer(vec2 seam, vec2 pixel);

const vec3 kWarp = vec3(0.09, 0.38, 0.26);
const vec3 kWeft = vec3(0.17, 0.54, 0.37);

// A fine diagonal weave.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  vec2 bias = vec2(local.x + local.z, local.x - local.z);
  color = mix(kWarp, kWeft, chequer(to_seam(bias, 7.5), max(1.5 * fwidth(bias), 0.1)));
  emission = vec3(0.0);
  gloss = 0.0;
}
