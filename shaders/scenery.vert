#version 330 core

uniform mat4 u_axes;
uniform vec2 u_spread;

out vec2 v_across;  // -1 to 1 over the viewport
out vec3 v_ray;     // not of length 1

void main() {
  v_across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  v_ray = mat3(u_axes) * vec3(v_across * u_spread, -1.0);
  gl_Position = vec4(v_across, 0.99999, 1.0);  // behind any model
}
