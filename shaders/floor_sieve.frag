#version 330 core

float stroke(float off, float half_width, float pixel);

const vec3 kSteel = vec3(0.22, 0.28, 0.41);
const vec3 kOpening = vec3(0.09, 0.12, 0.21);
const float kPitch = 7.5;

// Perforated plate.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float pixel = max(max(fwidth(local.x), fwidth(local.z)), 0.1);
  float from_opening = kPitch * length(fract(local.xz / kPitch) - 0.5);
  color = mix(kSteel, kOpening, stroke(from_opening, 0.28 * kPitch, pixel));
  emission = vec3(0.0);
  gloss = 0.0;
}
