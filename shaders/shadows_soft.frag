#version 330 core

uniform sampler2DShadow u_shadows;

const int kTaps = 24;
const float kPenumbra = 1.0 / 400.0;  // radius of the filter, as a share of the map
const mat2 kGoldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

// From look-ups spread evenly over a disc.
float unshadowed(vec3 in_map) {
  vec2 direction = vec2(kPenumbra, 0.0);
  float sum = 0.0;
  for (int tap = 0; tap < kTaps; ++tap) {
    vec2 offset = direction * sqrt((float(tap) + 0.5) / float(kTaps));
    sum += textureLod(u_shadows, vec3(in_map.xy + offset, in_map.z), 0.0);
    direction = kGoldenTurn * direction;
  }
  return sum / float(kTaps);
}
