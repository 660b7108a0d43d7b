#version 330 core

uniform sampler2DShadow u_shadows;

float unshadowed(vec3 in_map) { return textureLod(u_shadows, in_map, 0.0); }
