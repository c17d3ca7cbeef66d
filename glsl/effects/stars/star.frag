#include "lib/screen.glsl"

layout(location = 0) in vec2 offset;
layout(location = 1) flat in vec2 shape;
layout(location = 2) flat in vec3 light;
layout(location = 0) out vec4 result;

void main() {
  if (depth_at(ivec2(gl_FragCoord.xy)) < SKY_DEPTH) discard;
  vec2 across = exp(-0.5 * offset * offset / square(shape.x));
  vec2 along = saturate(1.0 - abs(offset) / max(shape.y, 1e-3));
  float rays = 0.06 * ramp(2.0, 5.0, shape.y) * dot(across, along.yx * along.yx);
  result = vec4(light * (across.x * across.y + rays) / (TAU * square(shape.x)), 0.0);
}
