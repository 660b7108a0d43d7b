#version 330 core

layout(location = 0) in vec4 a_position_and_radius;
layout(location = 1) in vec4 a_color;

uniform mat4 u_to_clip;
uniform float u_focal_pixels;
uniform float u_pixels_per_point;
uniform float u_largest_point;

flat out vec4 v_color;
flat out float v_size;  // pixels
flat out vec2 v_radius_and_size;  // the same for grain.frag, with half a pixel left for its edge

const float kSmallestPoint = 2.5;  // any smaller and it twinkles as it crosses pixels

void main() {
  gl_Position = u_to_clip * vec4(a_position_and_radius.xyz, 1.0);
  float radius = a_position_and_radius.w;
  float size = 2.0 * radius * (radius < 0.0 ? -u_pixels_per_point : u_focal_pixels / gl_Position.w);
  v_size = clamp(size, kSmallestPoint, u_largest_point);
  v_color = vec4(a_color.rgb, a_color.a * min(size / kSmallestPoint, 1.0));
  v_radius_and_size = vec2(0.5 * v_size - 0.5, v_size);
  gl_PointSize = v_size;
}
