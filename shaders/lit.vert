#version 330 core

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform mat4 u_to_world;
uniform mat4 u_to_clip;

out Corner {
  vec3 local;
  vec3 world;
  vec3 normal;
} corner;

void main() {
  corner.local = a_position;
  corner.world = (u_to_world * vec4(a_position, 1.0)).xyz;
  corner.normal = normalize(mat3(u_to_world) * a_normal);
  gl_Position = u_to_clip * vec4(corner.world, 1.0);
}
