#version 330 core

float unshadowed(vec3 in_map) { return 1.0; }
