#version 330 core

const int kTrains = 8;
const int kRipples = 6;

in vec2 v_rest;
in vec3 v_position;
in vec3 v_normal;
in float v_cell;
in float v_squeeze;

uniform vec3 u_eye;
uniform vec3 u_toward_sun;
uniform vec4 u_waves[kTrains];
uniform vec2 u_heights[kTrains];
uniform vec4 u_ripples[kRipples];  // as u_waves; too small to do more than tilt the light
uniform float u_ripple_slope;
uniform float u_foam_from;  // the squeeze at which a crest breaks

out vec4 o_color;

vec3 sky_light(vec3 way);
vec4 exposed(vec3 light);

const vec3 kDeep = vec3(0.002, 0.016, 0.040);
const vec3 kThroughCrest = vec3(0.004, 0.075, 0.085);
const vec3 kFoam = vec3(0.60, 0.60, 0.66);
const vec3 kSunlight = vec3(1.0, 0.62, 0.28);
const float kWaterReflectance = 0.02;  // seen from straight above
const float kHazeDistance = 2600.0;    // m

// 1 for a wave that spans several pixels here, falling to 0 before it would flicker.
float resolved(vec4 wave, mat2 pixel) {
  vec2 phase_per_pixel = wave.z * (wave.xy * pixel);
  return clamp(1.3 - 0.5 * (abs(phase_per_pixel.x) + abs(phase_per_pixel.y)), 0.0, 1.0);
}

void main() {
  mat2 pixel = mat2(dFdx(v_rest), dFdy(v_rest));
  vec2 slope = -v_normal.xz / v_normal.y;
  float squeeze = v_squeeze;
  for (int train = 0; train < kTrains; ++train) {
    vec4 wave = u_waves[train];
    float left_over = clamp(1.6 * wave.z * v_cell - 1.0, 0.0, 1.0);  // by ocean.vert
    vec2 tilt = u_heights[train] * wave.z * left_over * resolved(wave, pixel);
    float phase = wave.z * dot(wave.xy, v_rest) + wave.w;
    slope += wave.xy * tilt.x * cos(phase);
    squeeze += tilt.y * sin(phase);
  }
  float speckle = 0.0;
  float bend = 9.0 * (slope.x - slope.y);  // each ripple bends the next, or they would form a lattice
  for (int ripple = 0; ripple < kRipples; ++ripple) {
    vec4 wave = u_ripples[ripple];
    bend = sin(wave.z * dot(wave.xy, v_rest) + wave.w + 1.3 * bend);
    float seen = bend * resolved(wave, pixel);
    slope += wave.xy * u_ripple_slope * seen;
    speckle += seen;
  }

  vec3 to_eye = u_eye - v_position;
  float range = length(to_eye);
  to_eye /= range;
  // Far off, the slopes that face the eye hide the others.
  slope -= to_eye.xz * 2.6 * u_ripple_slope * range / (range + 60.0);
  vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
  float grazing = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
  float fresnel = mix(kWaterReflectance, 1.0, grazing * grazing * grazing * grazing * grazing);
  vec3 mirrored = reflect(-to_eye, normal);
  mirrored.y = abs(mirrored.y);

  vec3 water = kDeep + kThroughCrest * clamp(0.25 + 1.6 * squeeze, 0.0, 1.0) * (0.3 + 0.7 * grazing);
  water *= max(1.0 - 3.5 * dot(slope, u_toward_sun.xz), 0.3);  // slopes that face the sun
  float sharpness = mix(2600.0, 260.0, range / (range + 120.0));
  float glint = pow(max(dot(normal, normalize(to_eye + u_toward_sun)), 0.0), sharpness);
  vec3 light = mix(water, sky_light(mirrored), fresnel) + kSunlight * glint * sharpness / 330.0;

  float foam = smoothstep(0.0, 0.13, squeeze - u_foam_from + 0.028 * speckle);
  light = mix(light, kFoam * (0.85 + 0.06 * speckle), 0.8 * foam);
  vec3 horizon = sky_light(normalize(vec3(-to_eye.x, 0.0, -to_eye.z)));
  o_color = exposed(mix(light, horizon, range / (range + kHazeDistance)));
}
