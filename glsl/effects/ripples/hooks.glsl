#include "water/water.glsl"

uniform float steepness = 3.0;  // [0, 10] Exaggerates the ripples' slope

void shape_water(vec2 xz, inout vec3 shape) {
  vec2 uv = water_detail_uv(xz);
  float cell = 1.0 / float(textureSize(height, 0).x);
  // Carried on from the last step, so that slow motion is smooth.
  vec2 ahead = vec2(1.0, frame.since_step);
  vec4 around = ahead * mat4x2(textureLod(height, uv + vec2(cell, 0.0), 0.0).rg, textureLod(height, uv - vec2(cell, 0.0), 0.0).rg,
                               textureLod(height, uv - vec2(0.0, cell), 0.0).rg, textureLod(height, uv + vec2(0.0, cell), 0.0).rg);
  float bulge = dot(ahead, textureLod(height, uv, 0.0).rg) - dot(around, vec4(0.25));
  float metres = cell * water_detail_side();
  vec3 ripple = steepness * vec3((around.xz - around.yw) / (2.0 * metres), 0.2 * bulge / square(metres));
  shape += ripple * inversesqrt(1.0 + 2.0 * dot(ripple, ripple));
}
