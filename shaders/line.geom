#version 330 core

layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

in End {
  float half_width;
  vec4 color;
} ends[];

uniform vec2 u_viewport_pixels;

out vec2 v_offset;  // pixels from the middle, along and across
flat out vec2 v_half_size;
flat out vec4 v_color;

// An end behind the near plane is moved along the line onto it.
vec3 in_view(vec4 end, vec4 other) {
  float ahead = end.z + end.w;
  vec4 kept = ahead < 0.0 ? mix(end, other, ahead / (ahead - other.z - other.w)) : end;
  return kept.xyz / kept.w;
}

void main() {
  vec4 first = gl_in[0].gl_Position;
  vec4 second = gl_in[1].gl_Position;
  if (first.z < -first.w && second.z < -second.w) {
    return;
  }
  vec3 from = in_view(first, second);
  vec3 to = in_view(second, first);
  vec2 span = 0.5 * (to.xy - from.xy) * u_viewport_pixels;
  vec2 along = normalize(span + 1e-9);
  float reach = ends[0].half_width + 1.0;
  float cap = ends[0].color.a >= 1.0 ? reach : 0.0;  // see-through caps would overlap as beads

  for (int corner = 0; corner < 4; ++corner) {
    vec2 side = vec2(corner >> 1, corner & 1) * 2.0 - 1.0;
    vec3 end = side.x < 0.0 ? from : to;
    vec2 shift = side.x * cap * along + side.y * reach * vec2(-along.y, along.x);
    v_half_size = vec2(0.5 * length(span), ends[0].half_width);
    v_offset = side * vec2(v_half_size.x + cap, reach);
    v_color = ends[0].color;
    gl_Position = vec4(end.xy + 2.0 * shift / u_viewport_pixels, end.z, 1.0);
    EmitVertex();
  }
}
