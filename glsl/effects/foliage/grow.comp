// Each group grows the plants of one visible chunk from hashes. Nothing is stored for a plant.
#include "brush/lookup.glsl"
#include "chunk_list.glsl"
#include "plant.glsl"

layout(local_size_x = 64) in;

// How well a plant grows here: 0 where the rules forbid it, and less than 1 near their limits.
float thriving(int kind, vec2 place, vec3 position, vec3 normal, inout uint seed) {
  types_item type = types(kind);
  if (position.y < type.height.x || position.y > type.height.y || normal.y < cos(radians(type.slope)) - 1e-4) return 0.0;
  if (random(seed) >= brush_over_density(unbrushed * textureLod(density_map, map_uv(place), 0.0)[type.channel], position.xz)) return 0.0;
  vec4 paint = brush_over_paint(textureLod(ground_paint, map_uv(place), 0.0), position.xz);
  vec4 room = min(mix(paint - type.paint_min, vec4(1.0), equal(type.paint_min, vec4(0.0))),
                  mix(1.0 - paint / max(type.paint_max, 1e-3), vec4(1.0), equal(type.paint_max, vec4(1.0))));
  float patchy = (1.25 * type.cover - value_noise(position.xz / type.patch_size + 7.0 * float(kind))) * 4.0;
  float least = min(patchy, min(min(room.x, room.y), min(room.z, room.w)));
  return least < 0.0 ? 0.0 : mix(0.45, 1.0, min(least, 1.0));
}

void grow_chunk(uint entry) {
  types_item type = types(int(entry >> 16));
  ivec2 chunk = unpack_node(entry);
  uint chunk_seed = hash(hash(entry));
  float count = type.density * square(size / float(chunks_across()));
  float away = nearest_distance(root_box(chunk, depth, texelFetch(bounds, chunk, 0).xy));
  float wanted = count * (variant_brute_force == 1 ? 1.0 : min(share_kept(type, away) / (1.0 - SHRINK_BAND), 1.0));

  for (uint index = gl_LocalInvocationIndex; float(index) < wanted; index += gl_WorkGroupSize.x) {
    uint seed = hash(chunk_seed + index);
    float rank = (float(index) + random(seed)) / count;
    // Every prefix of the R2 sequence (Roberts 2018) is evenly spread, so thinned plants leave no holes.
    vec2 spread = vec2(unit(index * 3242174889u + chunk_seed), unit(index * 2447445414u + hash(chunk_seed)));
    vec2 place = (vec2(chunk) + fract(spread + 0.6 * unit2(hash(~seed)) * inversesqrt(count))) / float(chunks_across());
    vec4 soil = on_terrain ? textureLod(ground, map_uv(place), 0.0) : vec4(0.0, 0.0, 0.0, 1.0);
    if (rank >= 1.0 || soil.w < 0.99) continue;
    vec3 position = vec3(field_to_world(place), soil.x).xzy;
    vec3 normal = vec3(soil.y, sqrt(saturate(1.0 - dot(soil.yz, soil.yz))), soil.z);
    float health = thriving(int(entry >> 16), place, position, normal, seed);
    if (health == 0.0) continue;
    Placement plant = plant_at(type, position, normal, seed);
    plant.scale *= health;
    if (show == show_chunks) plant.tint = false_color(unit(hash(chunk)));
    emit_plant(type, plant, rank);
  }
}

void main() {
  for (uint i = gl_WorkGroupID.x; i < chunk_count; i += gl_NumWorkGroups.x) grow_chunk(visible_chunks[i]);
}
