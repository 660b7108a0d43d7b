#version 330 core

// A moving grain is (x, y, kind, shade), with x and y in the world, in fixed point.
// A resting one is (column, height in quarter columns, kind, its column's edition): it is placed,
// turned and tinted here. Its kind is 4 * place + material, and places from 2 on are the beds.
layout(location = 0) in vec4 a_grain;

const int kFalling = 0;
const int kRolling = 1;
const int kFirstBed = 2;
const int kMostBeds = 8;
const int kMaterials = 4;
const int kGravel = 3;

uniform samplerBuffer u_columns;       // per column of each bed: base, depth of sand, edition
uniform vec4 u_frames[kMostBeds];      // a bed's x axis, and the middle of its ground
uniform vec2 u_spans[kMostBeds];       // its first column in u_columns, and its middle column
uniform vec4 u_materials[kMaterials];  // colour, and a grain's width in columns
uniform vec4 u_to_clip;
uniform float u_units_per_fixed;
uniform float u_pitch;  // a column's width in world units
uniform float u_pitch_pixels;
uniform float u_largest_point;

flat out vec4 v_color;  // alpha is the share of a lone pixel that the grain covers
flat out vec2 v_radius_and_size;  // pixels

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
  int place = int(a_grain.z) / kMaterials;
  int material = int(a_grain.z) % kMaterials;
  bool stony = material == kGravel;
  float width = u_materials[material].a;
  vec2 world = a_grain.xy * u_units_per_fixed;
  float shade = a_grain.w / 63.0;
  vec3 tint = vec3(1.0);
  float pixels = u_pitch_pixels * width;
  float opacity = clamp(pixels * pixels, 0.3, 1.0);

  if (place == kRolling) {
    float lift = fract(shade * 37.0);
    world.y += 0.5 * width * u_pitch + lift * lift * max(kFlowDepth - width * u_pitch, 0.0);
  } else if (place != kFalling) {
    vec4 frame = u_frames[place - kFirstBed];
    vec2 span = u_spans[place - kFirstBed];
    vec3 column = texelFetch(u_columns, int(span.x + a_grain.x)).xyz;
    vec3 luck = hash(uvec2(span.x + a_grain.x, a_grain.y));
    float height = 0.25 * a_grain.y;

    // Fine grains lie two abreast. Every other file of grains sits lower, and each grain a little
    // off its cell, or they would look like beads.
    float file = mod(width < 1.0 ? a_grain.y : a_grain.x, 2.0);
    vec2 cell = vec2(a_grain.x - span.y, column.x + height + 0.5 * width);
    float settled = min(height, 2.0) * 0.5;
    cell += width < 1.0 ? vec2(0.5 * file - 0.25, -0.25 * file * (1.0 - settled))
                        : vec2(0.0, -0.5 * file * settled);
    cell += (luck.xy - 0.5) * vec2(1.0, settled) * (stony ? 0.5 : 0.26) * width * step(3.0, pixels);
    world = frame.zw + u_pitch * (cell.x * frame.xy + cell.y * vec2(-frame.y, frame.x));

    float depth = (column.y - height - width * width) * u_pitch;
    tint = mix(stony ? vec3(kDeepTint.g) : kDeepTint, vec3(1.0), 1.0 / (1.0 + 0.22 * depth));
    shade = luck.z;
    opacity = 1.0;
    pixels *= kOverlap;
    if (height >= column.y || a_grain.w != column.z) {
      world.y = -1e6;  // taken away since it was uploaded; points are clipped by their centre
    }
  }
  if (stony) {
    pixels *= 1.0 + 0.55 * shade * shade;
  }

  // A grain of a pixel or two is a plain square, just large enough to leave no hole when turned.
  bool tiny = pixels < 2.5;
  float size = min(tiny ? max(1.15 * pixels, 1.0) : pixels + 1.0, u_largest_point);
  v_radius_and_size = vec2(tiny ? 1e3 : 0.5 * (size - 1.0), size);
  v_color = vec4(u_materials[material].rgb * tint * mix(stony ? 0.45 : 0.75, 1.0, shade), opacity);
  gl_PointSize = size;
  gl_Position = vec4(world * u_to_clip.xy + u_to_clip.zw, 0.0, 1.0);
}
