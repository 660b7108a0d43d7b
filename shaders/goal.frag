#version 330 core

uniform vec4 u_color;  // alpha is how brightly it glows

vec2 to_seam(vec2 place, float spacing);
float chequer(vec2 seam, vec2 pixel);

// The mesh is of radius 1 about the y axis. It is chequered like a finishing flag.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float light = chequer(to_seam(local.xz, 0.4), max(fwidth(local.xz), 0.01));
  color = mix(vec3(0.04, 0.06, 0.1), mix(u_color.rgb, vec3(1.0), 0.7 * u_color.a), light);
  emission = 0.4 * u_color.a * color;
  gloss = 0.1;
}
