#version 330 core

uniform vec3 u_eye;
uniform float u_floor_y;
uniform float u_spacing;

const vec3 kLines = vec3(0.10, 0.13, 0.34);
const float kFadeCells = 9.0;  // from the middle, where the lines are at a quarter strength

vec3 light_along(vec3 ray) {
  float reach = (u_floor_y - u_eye.y) / ray.y;
  vec2 cell = (u_eye.xz + ray.xz * reach) / u_spacing;
  vec2 to_line = (0.5 - abs(fract(cell) - 0.5)) / fwidth(cell);
  float line = max(1.0 - 0.8 * min(to_line.x, to_line.y), 0.0);
  float near = 1.0 / (1.0 + dot(cell, cell) / (kFadeCells * kFadeCells));
  return reach > 0.0 ? kLines * line * near * near : vec3(0.0);
}
