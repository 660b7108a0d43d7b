#version 330 core

in vec2 v_share;
in vec2 v_cell;

uniform float u_cell_pixels;

out vec4 o_color;

float dither();

const vec3 kDark = vec3(0.043, 0.071, 0.125);
const vec3 kLampLight = vec3(0.062, 0.090, 0.160);
const vec3 kGridLight = vec3(0.016, 0.026, 0.040);
const vec2 kLampCentre = vec2(0.5, 0.45);

void main() {
  vec2 from_lamp = (v_share - kLampCentre) * vec2(1.45, 1.15);
  float light = max(1.0 - dot(from_lamp, from_lamp), 0.0);
  light *= light;

  vec2 to_line = (0.5 - abs(fract(v_cell) - 0.5)) * u_cell_pixels;
  float line = max(1.0 - min(to_line.x, to_line.y), 0.0);

  o_color = vec4(kDark + kLampLight * light + kGridLight * line * (0.5 + light) + dither(), 1.0);
}
