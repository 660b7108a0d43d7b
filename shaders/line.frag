#version 330 core

in vec2 v_offset;
flat in vec2 v_half_size;
flat in vec4 v_color;

out vec4 o_color;

void main() {
  float off_line = length(vec2(max(abs(v_offset.x) - v_half_size.x, 0.0), v_offset.y));
  o_color = vec4(v_color.rgb, 1.0) * v_color.a * clamp(v_half_size.y + 0.5 - off_line, 0.0, 1.0);
}
