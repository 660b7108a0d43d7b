#version 330 core

in vec2 v_local;
flat in vec4 v_outline;  // half width at the bottom and at the top, half height, corner radius
flat in vec3 v_finish;   // bend, blur, bevel
flat in vec2 v_light;
flat in vec4 v_color;
flat in vec4 v_bottom_color;

uniform float u_pixel;  // in world units

out vec4 o_color;

void main() {
  float bend = v_finish.x;
  float blur = v_finish.y;
  float bevel = v_finish.z;
  float corner = v_outline.w;

  vec2 point = v_local;
  if (bend > 0.0) {
    vec2 spoke = vec2(point.x, bend - point.y);
    point = vec2(atan(spoke.x, spoke.y) * bend, bend - length(spoke));
  }

  // Signed distance to the outline, from the distances to its side and to its top or bottom.
  float height_share = point.y / (2.0 * v_outline.z) + 0.5;
  vec2 side_normal = normalize(vec2(2.0 * v_outline.z, v_outline.x - v_outline.y));
  vec2 beyond = vec2((abs(point.x) - mix(v_outline.x, v_outline.y, height_share)) * side_normal.x,
                     abs(point.y) - v_outline.z) + corner;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;

  vec4 color = mix(v_bottom_color, v_color, clamp(height_share, 0.0, 1.0));

  vec2 facing = max(beyond + max(bevel - corner, 0.0), 1e-5);
  vec2 normal = normalize(facing.x * vec2(sign(point.x) * side_normal.x, side_normal.y) +
                          facing.y * vec2(0.0, sign(point.y) + 1e-3));
  float rim = bevel > 0.0 ? smoothstep(-bevel - u_pixel, -0.5 * bevel, outside) : 0.0;
  float lit = rim * dot(normal, v_light);
  color.rgb = mix(color.rgb, vec3(step(0.0, lit)), 0.38 * abs(lit));

  float softness = blur + 0.7 * u_pixel;
  float alpha = color.a * (1.0 - smoothstep(-softness, softness, outside));
  o_color = vec4(color.rgb * alpha, alpha);
}
