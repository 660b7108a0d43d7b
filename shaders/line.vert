#version 330 core

layout(location = 0) in vec4 a_position_and_width;
layout(location = 1) in vec4 a_color;

uniform mat4 u_to_clip;
uniform float u_pixels_per_point;

out End {
  float half_width;  // pixels
  vec4 color;
} end;

void main() {
  end.half_width = 0.5 * a_position_and_width.w * u_pixels_per_point;
  end.color = a_color;
  gl_Position = u_to_clip * vec4(a_position_and_width.xyz, 1.0);
}
