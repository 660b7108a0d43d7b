#version 330 core

float stroke(float off, float half_width, float pixel);
vec2 to_seam(vec2 place, float spacing);

const vec3 kDeep = vec3(0.36, 0.58, 0.74);
const vec3 kPale = vec3(0.56, 0.76, 0.87);

// The brightest floor, with slanting glints and a few fine cracks.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float pixel = max(fwidth(local.x) + fwidth(local.z), 0.1);
  float slant = local.x + 0.8 * local.z;
  vec2 bands = abs(to_seam(vec2(slant, slant + 20.0 + 0.6 * local.x), 67.0)) / 33.5;
  vec2 cracks = to_seam(vec2(local.x - 0.45 * local.z + 14.0 * bands.x,
                             local.z + 0.3 * local.x - 11.0 * bands.y), 53.0);
  color = mix(kDeep, kPale, 0.5 * (bands.x + bands.y));
  color += 0.09 * max(stroke(cracks.x, 0.2, pixel), stroke(cracks.y, 0.2, pixel));
  emission = 0.12 * kDeep;
  gloss = 0.15;
}
