#version 330 core

layout(location = 0) in vec4 a_world_and_local;
layout(location = 1) in vec4 a_outline;
layout(location = 2) in vec4 a_finish;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_bottom_color;

uniform vec4 u_to_clip;

out vec2 v_local;
flat out vec4 v_outline;
flat out vec3 v_finish;
flat out vec2 v_light;  // toward the lamp, in the shape's frame
flat out vec4 v_color;
flat out vec4 v_bottom_color;

const float kLampAngle = 2.0;  // rad from the x axis: above and a little to the left

void main() {
  v_local = a_world_and_local.zw;
  v_outline = a_outline;
  v_finish = a_finish.xyz;
  v_light = vec2(cos(kLampAngle - a_finish.w), sin(kLampAngle - a_finish.w));
  v_color = a_color;
  v_bottom_color = a_bottom_color;
  gl_Position = vec4(a_world_and_local.xy * u_to_clip.xy + u_to_clip.zw, 0.0, 1.0);
}
