#version 330 core

in vec3 v_ray;

uniform vec3 u_toward_sun;

out vec4 o_color;

vec3 sky_light(vec3 way);
vec4 exposed(vec3 light);

const float kSunRadius = 0.02;  // rad; drawn larger than life

void main() {
  vec3 way = normalize(v_ray);
  float disc = 1.0 - smoothstep(0.8 * kSunRadius, kSunRadius, distance(way, u_toward_sun));
  o_color = exposed(sky_light(way) + vec3(6.0, 4.0, 1.8) * disc);
}
