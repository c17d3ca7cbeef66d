#include "dots.glsl"

layout(location = 0) flat out vec3 light;

// Two triangles, one pixel wide.
void main() {
  vec4 speck = dot_in_world(uint(gl_VertexID) / 6u);
  int corner = gl_VertexID % 6;
  corner -= corner < 3 ? 0 : 2;
  light = color * speck.w;
  gl_Position = frame.camera.to_clip * vec4(speck.xyz, 1.0);
  if (speck.w > 0.0) gl_Position.xy += (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) / frame.size * gl_Position.w;
}
