#version 330 core

// Less than one step of evenly spread noise, which hides the bands of a slow gradient.
float dither() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) / 255.0; }
