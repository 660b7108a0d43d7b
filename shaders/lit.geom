#version 330 core

// Smooth edges without multisampling. A first pass draws the triangles that face the eye. A second
// draws a fringe one pixel wide outside each of their edges, fading to nothing. Within a surface
// the fringe is the colour it covers; at an outline or a crease it fills in the steps.
layout(triangles) in;
layout(triangle_strip, max_vertices = 8) out;

in Corner {
  vec3 local;
  vec3 world;
  vec3 normal;
} corners[];

uniform bool u_fringes;
uniform bool u_underlay;
uniform vec2 u_viewport_pixels;
uniform vec3 u_eye;
uniform mat4 u_to_shadow;

out vec3 v_local;
out vec3 v_world;
out vec3 v_normal;
out vec3 v_in_shadow_map;
out float v_coverage;

const float kDepthNudge = 0.002;  // of the distance from the eye

// `offset` is in pixels, and then in nudges away from the eye.
void emit(int index, vec3 offset, float coverage) {
  v_local = corners[index].local;
  v_world = corners[index].world;
  v_normal = corners[index].normal;
  v_in_shadow_map = (u_to_shadow * vec4(corners[index].world, 1.0)).xyz;
  v_coverage = coverage;
  gl_Position = gl_in[index].gl_Position;
  gl_Position.xy += 2.0 * offset.xy / u_viewport_pixels * gl_Position.w;
  gl_Position.z += offset.z * kDepthNudge * (gl_Position.w - gl_Position.z);
  EmitVertex();
}

vec2 in_pixels(int index) {
  return 0.5 * u_viewport_pixels * gl_in[index].gl_Position.xy / gl_in[index].gl_Position.w;
}

void emit_fringe(int from, int to) {
  vec2 along = normalize(in_pixels(to) - in_pixels(from));
  // The two faces at a crease run along it in opposite ways, so only one fringe comes out in front.
  float nudge = sign(along.x + 0.1 * along.y);
  vec3 inner = vec3(0.0, 0.0, nudge);
  vec3 outer = vec3(along.y, -along.x, nudge);
  emit(from, inner, 1.0);
  emit(from, outer, 0.0);
  emit(to, inner, 1.0);
  emit(to, outer, 0.0);
  EndPrimitive();
}

// A triangle that curves both ways, as on a ball, has no crease, and no outline if it faces the eye.
bool needs_fringes() {
  bool curves = abs(determinant(mat3(corners[0].normal, corners[1].normal, corners[2].normal))) > 1e-4;
  return !curves || dot(corners[0].normal, normalize(u_eye - corners[0].world)) < 0.4;
}

void main() {
  mat3 clip = mat3(gl_in[0].gl_Position.xyw, gl_in[1].gl_Position.xyw, gl_in[2].gl_Position.xyw);
  if (determinant(clip) <= 0.0) {
    return;  // faces away
  }
  if (!u_fringes) {
    vec3 offset = vec3(0.0, 0.0, u_underlay ? 1.5 : 0.0);
    emit(0, offset, 1.0);
    emit(1, offset, 1.0);
    emit(2, offset, 1.0);
  } else if (min(clip[0].z, min(clip[1].z, clip[2].z)) > 0.0 && needs_fringes()) {
    emit_fringe(0, 1);
    emit_fringe(1, 2);  // the third edge lies inside a face (see gfx/mesh.hpp)
  }
}
