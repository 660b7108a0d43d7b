#version 330 core

uniform vec4 u_color;  // not a colour: the way it runs (x, z), and how far it has run

float stroke(float off, float half_width, float pixel);
vec2 to_seam(vec2 place, float spacing);

const vec3 kRubber = vec3(0.11, 0.12, 0.17);
const vec3 kArrow = vec3(0.42, 0.47, 0.58);
const float kPitch = 30.0;

// Chevrons that move with it.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float pixel = max(fwidth(local.x) + fwidth(local.z), 0.1);
  float along = dot(local.xz, u_color.xy) - u_color.z;
  float from_side = abs(to_seam(vec2(dot(local.zx, u_color.xy)), kPitch).x);
  float arrow = stroke(to_seam(vec2(along - 0.8 * from_side), kPitch).x, 2.6, pixel);
  color = mix(kRubber, kArrow, arrow * (1.0 - stroke(from_side, 4.0, pixel)));
  emission = 0.25 * color;
  gloss = 0.0;
}
