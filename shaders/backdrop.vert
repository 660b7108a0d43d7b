#version 330 core

uniform vec4 u_to_clip;
uniform vec4 u_corners;
uniform float u_spacing;

out vec2 v_share;  // 0 to 1 across the wall
out vec2 v_cell;

void main() {
  v_share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 world = mix(u_corners.xy, u_corners.zw, v_share);
  v_cell = world / u_spacing;
  gl_Position = vec4(world * u_to_clip.xy + u_to_clip.zw, 0.0, 1.0);
}
