#include "lib/surface.glsl"

uniform sampler2D mask;          // Its alpha, or its brightness if it has no alpha, says what stays
uniform float threshold = 0.5;   // [0, 1] What lies below this is cut away

void clip(Surface s, inout bool keep) {
  vec4 texel = sample_map(mask, uv_mapping(s, material_map_scale));
  // The smallest level is the whole image's average, so it shows whether alpha is used anywhere.
  bool has_alpha = textureLod(mask, vec2(0.5), 16.0).a < 0.998;
  keep = keep && (has_alpha ? texel.a : texel.g) >= threshold;
}
