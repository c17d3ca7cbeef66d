// Each pixel blends the sprites of its tile from far to near, and writes once.
#include "order.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform sampler2D atlas;     // [color, atlas.glsl] Flipbook cells, counted in rows from v = 0; alpha is coverage
uniform int atlas_side = 4;  // [1, 16] Cells along each side of the atlas

vec4 atlas_cell(int cell, vec2 point, float lod) {
  vec2 corner = vec2(cell % atlas_side, cell / atlas_side);
  return textureLod(atlas, (corner + 0.5 + 0.49 * point) / float(atlas_side), lod);
}

// Shade and coverage at a point of the sprite.
vec4 picture_of(Sprite sprite, vec2 point) {
  float squared = dot(point, point);
  if (sprite.look == particles_look_speck) return vec4(vec3(1.0), square(saturate(1.0 - squared)) / (1.0 + 9.0 * squared));
  if (sprite.look == particles_look_bubble) {
    float glint = ramp(0.3, 0.1, distance(point, vec2(-0.33, 0.4)));
    float inside = ramp(1.0, 1.0 - 1.5 / sprite.billboard.half_size.x, sqrt(squared));
    return vec4(vec3(1.0 + 1.5 * glint), inside * saturate(0.08 + squared * squared + glint));
  }
  float lod = min(log2(0.5 * float(textureSize(atlas, 0).x / atlas_side) / sprite.billboard.half_size.x + 1e-6), 4.0);
  return mix(atlas_cell(int(sprite.cell), point, lod), atlas_cell(int(sprite.cell) + 1, point, lod), fract(sprite.cell));
}

void blend(uint slot, ivec2 pixel, float depth, inout vec3 color, inout vec2 motion) {
  Billboard b = slots[slot].sprite.billboard;
  vec2 point = billboard_point(b, pixel);
  if (max(abs(point.x), abs(point.y)) >= 1.0 || b.depth >= depth) return;
  Sprite sprite = slots[slot].sprite;
  if (bool(sprite.submerged) != SUBMERGED) return;
  vec4 picture = picture_of(sprite, point);
  float height = saturate(0.5 + 0.7 * (float(pixel.y) - b.center.y) / b.half_size.y);
  vec4 layer = mix(sprite.low_color, sprite.high_color, height) * picture.a * soft_edge(b.depth, depth, sprite.softness);
  layer.rgb *= picture.rgb;
  // Anti-aliasing would wipe out a moving spark unless it followed it.
  if (luminance(layer.rgb) > 0.3 * luminance(color)) motion = sprite.motion;
  color = color * (1.0 - layer.a) + layer.rgb;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy), tile = ivec2(gl_WorkGroupID.xy * gl_WorkGroupSize.xy) / TILE;
  if (off_screen(pixel)) return;
  uint summaries = summary_count(), start = summary_start(tile), summary = 0u;
  while (summary < summaries && lane_bits[start + summary] == 0u) ++summary;
  if (summary == summaries) return;

  float depth = depth_at(pixel);
  vec3 color = imageLoad(scene_color_image, pixel).rgb;
  vec2 motion = imageLoad(scene_motion_image, pixel).xy;
  uint column = column_start(tile.x), row = row_start(tile.y);
  for (; summary < summaries; ++summary) {
    for (uint used = lane_bits[start + summary]; used != 0u; used &= used - 1u) {
      uint word = summary * 32u + uint(findLSB(used));
      for (uint bits = touching(column, row, word); bits != 0u; bits &= bits - 1u) {
        blend(slots[word * 32u + uint(findLSB(bits))].slot_of_rank, pixel, depth, color, motion);
      }
    }
  }
  imageStore(scene_color_image, pixel, vec4(storable(color), 1.0));
  imageStore(scene_motion_image, pixel, motion.xyxy);
}
