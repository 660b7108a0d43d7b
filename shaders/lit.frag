#version 330 core

in vec3 v_local;
in vec3 v_world;
in vec3 v_normal;
in vec3 v_in_shadow_map;
in float v_coverage;

uniform vec3 u_eye;
uniform vec3 u_toward_key;
uniform vec4 u_glow;  // position and reach
uniform vec3 u_glow_color;

out vec4 o_color;

// Each material's file defines this. Colours are sRGB; `local` is the point on the mesh.
// Large surfaces have a gloss of exactly 0, which lets the compiler drop their highlight.
void describe(vec3 local, out vec3 color, out vec3 emission, out float gloss);

// The share of the key light that arrives. Each shadows_*.frag defines this. A choice made while
// drawing would not do: a software renderer runs both sides of a branch.
float unshadowed(vec3 in_map);

const vec3 kKey = vec3(1.05, 1.0, 0.92);
const vec3 kFill = vec3(0.20, 0.17, 0.36);
const vec3 kTowardFill = vec3(0.75, 0.35, -0.56);
const vec3 kAmbient = vec3(0.12, 0.15, 0.22);

// To the power 64. A software renderer takes far longer over `pow`.
float sharpened(float value) {
  for (int doubling = 0; doubling < 6; ++doubling) {
    value *= value;
  }
  return value;
}

void main() {
  vec3 color;
  vec3 emission;
  float gloss;
  describe(v_local, color, emission, gloss);

  vec3 normal = normalize(v_normal);
  vec3 toward_eye = normalize(u_eye - v_world);
  vec3 in_map = vec3(v_in_shadow_map.xy, min(v_in_shadow_map.z, 1.0));
  float key = max(dot(normal, u_toward_key), 0.0) * unshadowed(in_map);
  vec3 to_glow = (u_glow.xyz - v_world) / u_glow.w;
  float glow = 1.0 / (1.0 + dot(to_glow, to_glow));
  vec3 light = kAmbient + kKey * key + kFill * max(dot(normal, kTowardFill), 0.0) +
               u_glow_color * glow * glow * max(dot(normal, to_glow), 0.0);

  float highlight = sharpened(max(dot(normal, normalize(toward_eye + u_toward_key)), 0.0));
  float grazing = 1.0 - max(dot(normal, toward_eye), 0.0);
  vec3 shine = gloss * (kKey * key * highlight + 0.6 * kAmbient * grazing * grazing * grazing);

  // Squaring stands in for sRGB's curve, so that lights add as they should.
  vec3 seen = sqrt(color * color * light + emission * emission + shine);
  o_color = vec4(min(seen, 1.0), 1.0) * v_coverage;
}
