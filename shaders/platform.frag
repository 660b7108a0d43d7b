#version 330 core

// Not a colour: where the ball is heading (x, z), how near the edge that is (0 to 1), and the
// platform's half width.
uniform vec4 u_color;

const float kHomeRadius = 21.0;
const vec3 kSide = vec3(0.20, 0.11, 0.36);
const vec3 kNeon = vec3(0.78, 0.45, 1.0);  // as on every open edge; cyan is for rails
const vec3 kAlarm = vec3(1.0, 0.42, 0.45);
const vec3 kViolet = vec3(0.69, 0.30, 1.0);
const float kRimWidth = 7.0;
const float kRimOpacity = 0.3;

float stroke(float off, float half_width, float pixel);
vec3 tiles(vec2 place, vec2 pixel);

void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  vec3 danger = u_color.xyz;
  float half_width = u_color.w;
  vec2 pixel = max(fwidth(local.xz), 0.1);
  color = tiles(local.xz, pixel);
  color += 0.1 * stroke(length(local.xz) - kHomeRadius, 0.5, max(pixel.x, pixel.y));

  vec2 to_edge = half_width - abs(local.xz);
  float rim = max(stroke(to_edge.x, kRimWidth, pixel.x), stroke(to_edge.y, kRimWidth, pixel.y));
  float tube = max(stroke(to_edge.x, 1.5, pixel.x), stroke(to_edge.y, 1.5, pixel.y));
  float spill = max(1.0 - min(to_edge.x, to_edge.y) / (4.0 * kRimWidth), 0.0);
  vec2 from_danger = (local.xz - danger.xy) / (0.5 * half_width);
  float alarm = danger.z * max(1.0 - 0.5 * dot(from_danger, from_danger), 0.0);
  emission = mix(kNeon, kAlarm, min(2.0 * alarm, 1.0)) *
             max(mix(kRimOpacity, 1.0, alarm) * (rim + 0.6 * spill * spill), tube);

  float below = -local.y;
  if (below > 0.01) {
    color = kSide;
    emission = mix(emission, kViolet * (0.2 + 0.035 * below), min(0.3 * below, 1.0));
  }
  gloss = 0.0;
}
