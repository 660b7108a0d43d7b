#version 330 core

uniform vec3 u_toward_sun;

float dither();

const vec3 kZenith = vec3(0.012, 0.045, 0.17);
const vec3 kHorizon = vec3(0.26, 0.30, 0.52);
const vec3 kSunset = vec3(1.15, 0.40, 0.06);

// The linear light of an evening sky, without the sun's own disc. `way` is of length 1.
vec3 sky_light(vec3 way) {
  float low = 1.0 / (1.0 + 7.0 * max(way.y, 0.0));
  low *= low;
  float off_sun = 1.0 - dot(way, u_toward_sun);
  return mix(kZenith, kHorizon, low) + kSunset * (0.8 * low / (1.0 + 7.0 * off_sun) + 0.6 / (1.0 + 260.0 * off_sun));
}

// To sRGB, rolling bright light off toward white.
vec4 exposed(vec3 light) {
  return vec4(sqrt(light * inversesqrt(1.0 + light * light)) + dither(), 1.0);
}
