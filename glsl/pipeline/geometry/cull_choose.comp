#include "culling.glsl"
#include "lib/mesh.glsl"

uniform float lod_error = 1.2;  // [0, 16] Pixels, at 1080p, by which a simpler mesh may differ from the full one

bool is_wanted(uint index, uvec4 material) {
  uint flags = material.z | (index >= frame.fixed_instances ? flag_moving : 0u) | (index >= frame.placed_instances ? flag_emitted : 0u);
  Filter wanted = view.chosen;
  return (flags & wanted.all_flags) == wanted.all_flags && (wanted.any_flags == 0u || (flags & wanted.any_flags) != 0u) &&
         (flags & wanted.no_flags) == 0u && (wanted.any_tags == 0u || (material.x & wanted.any_tags) != 0u) &&
         (material.x & wanted.no_tags) == 0u;
}

uint choose_command(uint index, out float depth) {
  depth = 0.0;
  PackedInstance instance = read_instance(index);
  use_material(int(instance.material));
  if (!is_wanted(index, current_material)) return CULLED;
  uint at = instance.piece & 0x0FFFFFFFu;
  if (instance.piece >> 28 == never_culled) return pieces[at].first_command;
  Placement placement = placement_of(instance);
  vec3 center = to_world(placement, pieces[at].center);
  vec3 half_size = pieces[at].half_size * abs(placement.scale);
  for (int i = 0; i < 6; ++i) {
    if (dot(view.planes[i], vec4(center, 1.0)) < -dot(abs(unrotate(placement.rotation, view.planes[i].xyz)), half_size)) return CULLED;
  }

  depth = max(dot(center - view.position, view.forward) - view.near, 0.0);
  float away = length(max(abs(unrotate(placement.rotation, view.position - center)) - half_size, 0.0));
  float pixels_per_metre = view.pixels_per_metre / (view.perspective != 0u ? max(away, view.near) : 1.0);
  if (length(half_size) * pixels_per_metre <= 0.2 * view.lod_error) return CULLED;
  uint last = pieces[at].lod_count - 1u;
  if (instance.piece >> 28 != 0u) return pieces[at].first_command + min((instance.piece >> 28) - 1u, last);
  vec3 scale = abs(placement.scale);
  float allowed = view.lod_error * material_coarseness / (pixels_per_metre * max(scale.x, max(scale.y, scale.z)));
  uint lod = 0u;
  while (lod < last && pieces[at].lod_errors[lod + 1u] < allowed) ++lod;
  return pieces[at].first_command + lod;
}

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index == 0u) totals.visible = totals.id_blocks = 0u;
  for (uint group = index; group < frame.group_count; group += gl_NumWorkGroups.x * cull_group_size) draw_counts[group] = 0u;
  if (index >= INSTANCE_COUNT) return;
  float depth;
  uint command = choose_command(index, depth);
  if (command != CULLED) atomicMax(nearness[command], ~floatBitsToUint(depth));
  choices[index] = uvec2(command, command == CULLED ? 0u : atomicAdd(commands[command].instances, 1u));
}
