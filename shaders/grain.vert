#version 330 core

// A moving grain is (x, y, place, shade), with x and y in the world, in fixed point.
// A resting one is (column, grains beneath it, place, 0): it is placed, turned and tinted here.
layout(location = 0) in vec4 a_grain;

const int kFalling = 0;
const int kRolling = 1;
const int kOnTray = 2;
const int kOnFloor = 3;

uniform samplerBuffer u_columns;  // per column of the tray, then of the floor: base and count
uniform vec2 u_column_counts;     // of the tray and of the floor
uniform vec4 u_to_clip;
uniform vec2 u_beam_axis;
uniform vec2 u_pivot_and_plank;  // the pivot's height and the plank's thickness
uniform float u_units_per_fixed;
uniform float u_grain;        // width in world units
uniform float u_grain_pixels;
uniform float u_largest_point;

flat out vec4 v_color;  // alpha is the share of a lone pixel that the grain covers
flat out vec2 v_radius_and_size;  // pixels

const vec3 kSand = vec3(1.0, 0.78, 0.45);
const vec3 kDeepTint = vec3(0.80, 0.73, 0.66);
const float kOverlap = 1.24;   // resting grains are drawn wider, to pack as real ones do
const float kFlowDepth = 0.4;  // world units; how thick the layer of rolling sand looks

vec3 hash(uvec2 cell) {
  uint mixed = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u);
  mixed = (mixed ^ (mixed >> 15u)) * 0xc2b2ae3du;
  mixed = (mixed ^ (mixed >> 13u)) * 0x27d4eb2fu;
  return vec3(uvec3(mixed >> 22u, mixed >> 12u, mixed >> 2u) & 1023u) / 1023.0;
}

void main() {
  int place = int(a_grain.z);
  vec2 world = a_grain.xy * u_units_per_fixed;
  float shade = a_grain.w / 255.0;
  vec3 tint = vec3(1.0);
  float pixels = u_grain_pixels;
  float opacity = clamp(pixels * pixels, 0.3, 1.0);

  if (place == kRolling) {
    float lift = fract(shade * 37.0);
    world.y += 0.5 * u_grain + lift * lift * max(kFlowDepth - u_grain, 0.0);
  } else if (place != kFalling) {
    bool on_floor = place == kOnFloor;
    float index = a_grain.x + (on_floor ? u_column_counts.x : 0.0);
    vec2 column = texelFetch(u_columns, int(index)).xy;
    vec3 luck = hash(uvec2(index, a_grain.y));

    // Odd columns sit lower, and each grain a little off its cell, or they would look like beads.
    float settled = min(a_grain.y, 2.0) * 0.5;
    vec2 cell = vec2(a_grain.x - 0.5 * (u_column_counts[int(on_floor)] - 1.0),
                     column.x + a_grain.y + 0.5 - 0.5 * mod(a_grain.x, 2.0) * settled);
    cell += (luck.xy - 0.5) * vec2(0.26, 0.26 * settled) * step(3.0, pixels);
    world = cell * u_grain;
    if (!on_floor) {
      world.y += u_pivot_and_plank.y;
      world = world.x * u_beam_axis + world.y * vec2(-u_beam_axis.y, u_beam_axis.x);
      world.y += u_pivot_and_plank.x;
    }

    float depth = (column.y - a_grain.y - 1.0) * u_grain;
    tint = mix(kDeepTint, vec3(1.0), 1.0 / (1.0 + 0.22 * depth));
    shade = luck.z;
    opacity = 1.0;
    pixels *= kOverlap;
    if (a_grain.y >= column.y) {
      world.y = -1e6;  // taken away since it was uploaded; points are clipped by their centre
    }
  }

  // A grain of a pixel or two is a plain square, just large enough to leave no hole when turned.
  bool tiny = pixels < 2.5;
  float size = min(tiny ? max(1.15 * pixels, 1.0) : pixels + 1.0, u_largest_point);
  v_radius_and_size = vec2(tiny ? 1e3 : 0.5 * (size - 1.0), size);
  v_color = vec4(kSand * tint * mix(0.75, 1.0, shade), opacity);
  gl_PointSize = size;
  gl_Position = vec4(world * u_to_clip.xy + u_to_clip.zw, 0.0, 1.0);
}
