#version 330 core

flat in vec4 v_color;

out vec4 o_color;

void main() {
  vec2 offset = gl_PointCoord * 2.0 - 1.0;
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  o_color = vec4(v_color.rgb * v_color.a * falloff * falloff * falloff, 0.0);  // so it only adds
}
