#version 330 core

in vec2 v_across;
in vec3 v_ray;

uniform vec3 u_eye;
uniform float u_floor_y;
uniform float u_spacing;

out vec4 o_color;

const vec3 kDark = vec3(0.036, 0.058, 0.108);
const vec3 kHaze = vec3(0.050, 0.062, 0.150);
const vec3 kLines = vec3(0.10, 0.13, 0.34);
const float kFadeCells = 9.0;  // from the middle, where the lines are at half strength

void main() {
  float reach = (u_floor_y - u_eye.y) / v_ray.y;
  vec2 cell = (u_eye.xz + v_ray.xz * reach) / u_spacing;
  vec2 to_line = (0.5 - abs(fract(cell) - 0.5)) / fwidth(cell);
  float line = reach > 0.0 ? max(1.0 - 0.8 * min(to_line.x, to_line.y), 0.0) : 0.0;
  float near = 1.0 / (1.0 + dot(cell, cell) / (kFadeCells * kFadeCells));

  float light = max(1.0 - 0.5 * dot(v_across, v_across), 0.0);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0;
  o_color = vec4(kDark + (kHaze * light + kLines * line * near * near) * light + dither, 1.0);
}
