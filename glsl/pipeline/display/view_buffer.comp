// The buffer viewer. The renderer defines SAMPLER, TEXEL, COORDINATE and SHOWN to suit the buffer.
#include "lib/hash.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = UNIT_VIEWED) uniform SAMPLER viewed;
layout(location = 0) uniform vec3 level_layer_gain;

#define id_color(id) (id.xy == uvec2(0u) ? vec3(0.0) : unit3(hash(ivec2(id.xy))))

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  int level = int(level_layer_gain.x);
  vec2 size = vec2(textureSize(viewed, level).xy);
  vec2 fit = size / frame.size;
  vec2 at = (vec2(pixel) + 0.5 - 0.5 * frame.size) * max(fit.x, fit.y) + 0.5 * size;
  TEXEL texel = texelFetch(viewed, COORDINATE(ivec3(clamp(at, vec2(0.0), size - 0.5), level_layer_gain.y)), level);
#ifdef VIEW_HAS_SURFACE
  if (off_screen(pixel)) return;
  bool on_sky = depth_at(pixel) >= SKY_DEPTH;
  Surface s = surface_at(world_position(pixel_uv(pixel), depth_at(pixel)), vec3(0.0, 1.0, 0.0), pixel);
  if (!on_sky) s = read_surface(pixel, depth_at(pixel));
#endif
  bool inside = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, size));
  imageStore(color_image, pixel, vec4(inside ? vec3(SHOWN) * level_layer_gain.z : vec3(0.08), 1.0));
}
