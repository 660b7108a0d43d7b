#version 330 core

// The grid is a fan that spreads from under the eye to the horizon, so its cells look about the
// same size everywhere and its edges are never in view. This shader moves it by the waves that its
// cells are fine enough to show; ocean.frag adds the shading of the shorter ones.

const int kTrains = 8;

layout(location = 0) in vec2 a_grid;  // across, -1 to 1, and outward, 0 to 1

uniform mat4 u_to_clip;
uniform vec3 u_eye;
uniform vec2 u_forward;            // in x and z
uniform vec3 u_fan;                // its near edge's distance, its spread, and its margin
uniform float u_rows;
uniform vec4 u_waves[kTrains];     // direction in x and z, wavenumber, phase at the origin
uniform vec2 u_heights[kTrains];   // amplitude, and how far the water moves sideways

out vec2 v_rest;  // where this drop lies in a calm
out vec3 v_position;
out vec3 v_normal;
out float v_cell;     // m from one row to the next
out float v_squeeze;  // how far crests have drawn the surface together here, below 1

const float kHorizon = 30000.0;  // m

void main() {
  float scale = 2.0 * u_eye.y + u_fan.z;
  float nearness = max(1.0 - a_grid.y, scale / kHorizon);
  float ahead = u_fan.x + scale * (1.0 / nearness - 1.0);
  float half_width = u_fan.y * length(vec2(ahead, u_eye.y)) + u_fan.z;
  v_rest = u_eye.xz + ahead * u_forward + a_grid.x * half_width * vec2(-u_forward.y, u_forward.x);
  v_cell = scale / (nearness * nearness * u_rows);

  v_position = vec3(v_rest.x, 0.0, v_rest.y);
  vec3 along_x = vec3(1.0, 0.0, 0.0);
  vec3 along_z = vec3(0.0, 0.0, 1.0);
  for (int train = 0; train < kTrains; ++train) {
    vec4 wave = u_waves[train];
    vec2 height = u_heights[train] * clamp(2.0 - 1.6 * wave.z * v_cell, 0.0, 1.0);
    float phase = wave.z * dot(wave.xy, v_rest) + wave.w;
    vec3 sideways = height.y * vec3(wave.x, 0.0, wave.y);
    vec3 up = vec3(0.0, height.x, 0.0);
    v_position += sideways * cos(phase) + up * sin(phase);
    vec3 change = wave.z * (up * cos(phase) - sideways * sin(phase));
    along_x += wave.x * change;
    along_z += wave.y * change;
  }
  v_normal = normalize(cross(along_z, along_x));
  v_squeeze = 2.0 - along_x.x - along_z.z;
  gl_Position = u_to_clip * vec4(v_position, 1.0);
}
