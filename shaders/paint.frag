#version 330 core

uniform vec4 u_color;  // alpha is how brightly it glows

void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  color = u_color.rgb * (1.0 - 0.5 * u_color.a);
  emission = u_color.rgb * u_color.a;
  gloss = 0.4;
}
