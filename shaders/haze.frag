#version 330 core

in vec2 v_across;
in vec3 v_ray;

out vec4 o_color;

vec3 light_along(vec3 ray);  // of whatever lies in the haze

float dither();

const vec3 kDark = vec3(0.036, 0.058, 0.108);
const vec3 kHaze = vec3(0.040, 0.052, 0.125);

void main() {
  float light = max(1.0 - 0.5 * dot(v_across, v_across), 0.0);
  o_color = vec4(kDark + (kHaze * light + light_along(v_ray)) * light + dither(), 1.0);
}
