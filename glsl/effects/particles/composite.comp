// Each pixel blends the sprites of its tile from far to near, and writes once.
#include "lib/columns.glsl"
#include "order.glsl"

COLUMN_GROUPS;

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
  if (QUALITY == 0) return atlas_cell(int(sprite.cell + 0.5), point, lod);
  return mix(atlas_cell(int(sprite.cell), point, lod), atlas_cell(int(sprite.cell) + 1, point, lod), fract(sprite.cell));
}

void blend(Sprite sprite, ivec2 pixel, float depth, inout vec3 color, inout vec2 motion) {
  Billboard b = sprite.billboard;
  vec2 point = billboard_point(b, pixel);
  if (max(abs(point.x), abs(point.y)) >= 1.0 || b.depth >= depth) return;
  if (bool(sprite.submerged) != SUBMERGED) return;
  vec4 picture = picture_of(sprite, point);
  float height = saturate(0.5 + 0.7 * (float(pixel.y) - b.center.y) / b.half_size.y);
  vec4 layer = mix(sprite.low_color, sprite.high_color, height) * picture.a * soft_edge(b.depth, depth, sprite.softness);
  layer.rgb *= picture.rgb;
  // Anti-aliasing would wipe out a moving spark unless it followed it.
  if (luminance(layer.rgb) > 0.3 * luminance(color)) motion = sprite.motion;
  color = color * (1.0 - layer.a) + layer.rgb;
}

uint lane_word(uint at) { return texelFetch(lanes_words, int(at)).x; }

// The next sprites of a tile in the sorted order: a word of them, and where that starts.
struct Run {
  uint summary, words_left, first_rank, bits;
};

bool next_run(ivec2 tile, inout Run run) {
  if (run.words_left == 0u && run.summary + 1u < summary_count) {
    do run.words_left = lane_word(summary_start(tile) + ++run.summary);
    while (run.words_left == 0u && run.summary + 1u < summary_count);
  }
  if (run.words_left == 0u) return false;
  uint word = run.summary * 32u + uint(lowest_bit(run.words_left));
  run.words_left &= run.words_left - 1u;
  run.first_rank = word * 32u;
  run.bits = lane_word(column_start(tile.x) + word) & lane_word(row_start(tile.y) + word);
  return true;
}

void composite(ivec2 pixel, Run run) {
  float depth = depth_at(pixel);
  vec3 color = imageLoad(scene_color_image, pixel).rgb;
  vec2 motion = imageLoad(scene_motion_image, pixel).xy;
  do {
    blend(sprite_of_rank(run.first_rank + uint(lowest_bit(run.bits))), pixel, depth, color, motion);
    run.bits &= run.bits - 1u;
  } while (run.bits != 0u || next_run(pixel / TILE, run));
  imageStore(scene_color_image, pixel, vec4(storable(color), 1.0));
  imageStore(scene_motion_image, pixel, motion.xyxy);
}

void main() {
  Column column = column_on_screen(column_foot());
  Run first = Run(~0u, 0u, 0u, 0u);
  if (column.rows != 0u && next_run(column.foot / TILE, first)) FOR_PIXELS(column, pixel, composite(pixel, first))
}
