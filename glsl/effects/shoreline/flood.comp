// Jump flooding (Rong and Tan 2006): each texel keeps the nearest seed that it hears of from neighbours at
// halving distances. A last extra jump of one mends the few texels that this gets wrong.
#include "water/water.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

#if MOVING
#define MASK moving_mask
#define SEEDS_IN moving_seeds_previous
#define SEEDS_OUT moving_seeds_image
#define FIELD moving_field_image
#else
#define MASK mask
#define SEEDS_IN seeds_previous
#define SEEDS_OUT seeds_image
#define FIELD field_image
#endif

const uint NO_SEED = 30000u;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  ivec2 size = imageSize(SEEDS_OUT);
  float texel = water_detail_side() / float(size.x);
  // pass_count allows for the widest foam, so the jumps reach no further than that.
  int jump = 1 << max(pass_count - 2 - pass_index, 0);

  uvec4 nearest = uvec4(NO_SEED);
  vec2 squared = vec2(1e12);
  for (int i = 0; i < 9; ++i) {
    ivec2 tap = clamp(at + jump * ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), size - 1);
    uvec4 heard;
    if (pass_index == 0) heard = mix(uvec4(NO_SEED), uvec4(tap, tap), greaterThan(texelFetch(MASK, tap, 0).rrgg, vec4(0.5)));
    else heard = texelFetch(SEEDS_IN, tap, 0);
    vec4 gap = vec4(heard) - vec4(at, at);
    vec2 theirs = gap.xz * gap.xz + gap.yw * gap.yw;
    nearest = mix(nearest, heard, lessThan(theirs.xxyy, squared.xxyy));
    squared = min(squared, theirs);
  }
  imageStore(SEEDS_OUT, at, nearest);
  if (pass_index == pass_count - 1) imageStore(FIELD, at, min(sqrt(squared) * texel, 100.0).xyxy);
}
