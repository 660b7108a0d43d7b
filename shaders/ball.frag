#version 330 core

uniform vec4 u_color;  // alpha is its pulse, 0 to 1

// A band round the middle and a spot at each pole, so that a turn about any axis shows.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss) {
  float latitude = abs(dot(normalize(local), vec3(0.48, 0.6, 0.64)));
  float inside = max(0.17 - latitude, latitude - 0.9);
  float mark = clamp(0.5 + inside / max(fwidth(latitude), 0.01), 0.0, 1.0);
  color = mix(u_color.rgb, vec3(0.93, 0.96, 1.0), mark);
  emission = mix(u_color.rgb, color, 0.5) * mix(0.3, 0.45, u_color.a);
  gloss = 0.9;
}
