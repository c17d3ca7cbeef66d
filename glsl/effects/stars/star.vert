#include "stars.glsl"

layout(location = 0) out vec2 offset;
layout(location = 1) flat out vec2 shape;
layout(location = 2) flat out vec3 light;

void main() {
  StarSprite star = sprites[gl_InstanceID];
  offset = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * max(3.2 * star.spread, star.rays);
  shape = vec2(star.spread, star.rays);
  light = star.light.rgb;
  gl_Position = vec4((star.center + offset) / frame.size * 2.0 - 1.0, 0.5, 1.0);
}
