#version 330 core

// Patterns whose edges fade over one `pixel`.

// 1 within `half_width` of a line that is `off` away.
float stroke(float off, float half_width, float pixel) {
  return clamp(0.5 + (half_width - abs(off)) / pixel, 0.0, 1.0);
}

// The distance to the nearest multiple of `spacing`, positive in every other gap.
vec2 to_seam(vec2 place, float spacing) {
  return (abs(fract(place / (2.0 * spacing) + 0.25) - 0.5) - 0.25) * 2.0 * spacing;
}

// 0 and 1 by turns.
float chequer(vec2 seam, vec2 pixel) {
  vec2 parity = clamp(2.0 * seam / pixel, -1.0, 1.0);
  return 0.5 + 0.5 * parity.x * parity.y;
}

vec3 tiles(vec2 place, vec2 pixel) {
  const float kWidth = 30.0;
  const vec3 kDark = vec3(0.150, 0.205, 0.335);
  const vec3 kLight = vec3(0.180, 0.245, 0.390);
  vec2 seam = to_seam(place, kWidth);
  return mix(kDark, kLight, chequer(seam, pixel)) +
         0.05 * max(stroke(seam.x, 0.25, pixel.x), stroke(seam.y, 0.25, pixel.y));
}
