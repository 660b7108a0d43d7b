#version 330 core

layout(location = 0) in vec4 a_position_and_radius;
layout(location = 1) in vec4 a_heading_and_brightness;

uniform mat4 u_to_clip;
uniform vec2 u_viewport_pixels;
uniform float u_focal_pixels;
uniform float u_largest_point;

flat out vec4 v_shape;  // its heading on the screen, its length there (0 to 1), and pixels across
flat out vec4 v_color;

const float kSmallestPoint = 3.0;
const float kShortest = 0.45;  // seen head on

void main() {
  vec3 position = a_position_and_radius.xyz;
  float radius = a_position_and_radius.w;
  vec3 heading = a_heading_and_brightness.xyz;
  gl_Position = u_to_clip * vec4(position, 1.0);
  vec4 nose = u_to_clip * vec4(position + radius * heading, 1.0);
  vec2 ahead = (nose.xy / nose.w - gl_Position.xy / gl_Position.w) * u_viewport_pixels * vec2(1.0, -1.0);

  float size = 2.0 * radius * u_focal_pixels / gl_Position.w;
  gl_PointSize = clamp(size, kSmallestPoint, u_largest_point);
  v_shape = vec4(normalize(ahead + 1e-6), clamp(length(ahead) / size, kShortest, 1.0), gl_PointSize);

  // The colour tells the heading, so boids that fly together match.
  vec3 hue = vec3(0.62, 0.72, 0.86) + mat3(0.42, 0.10, -0.42, -0.22, 0.32, -0.08, 0.16, -0.2, 0.2) * heading;
  v_color = vec4(min(hue, 1.0) * a_heading_and_brightness.w, min(2.0 * size / kSmallestPoint, 1.0));
}
