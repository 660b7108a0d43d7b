#version 330 core

vec3 light_along(vec3 ray) { return vec3(0.0); }
