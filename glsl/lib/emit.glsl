// Lets a compute pass of the prepare stage add instances to this frame. They are culled, drawn and shaded like
// the scene's own. The pass's "emits" reserves room: one for each piece of each model.
#include "instance_buffers.glsl"
#include "mesh.glsl"

const int ANY_LOD = -1;
const int NEVER_CULLED = int(never_culled) - 1;  // and at full detail

int model_piece_count(Model model) { return int(record(model).x); }
// The radius, about its origin, that holds the model.
float model_reach(Model model) { return uintBitsToFloat(record(model).y); }
int model_lod_count(Model model) { return int(record(model).z); }

// `before` is where it was frame.elapsed seconds ago. ANY_LOD leaves the level of detail to culling.
void emit_instance(Model model, Placement now, Placement before, int lod) {
  uint count = uint(model_piece_count(model));
  uint first = atomicAdd(totals.instances, count);
  uint end = min(first + count, frame.instance_capacity);
  atomicMax(totals.groups_x, (end + cull_group_size - 1u) / cull_group_size);
  for (uint index = first; index < end; ++index) {
    PackedInstance piece = read_instance(grotto_records, model + 1 + int(index - first) * 4);
    Placement local = placement_of(piece);
    piece.position = to_world(now, local.position);
    vec3 movement = piece.position - to_world(before, local.position);
    piece.movement = uvec2(packHalf2x16(movement.xy), packHalf2x16(vec2(movement.z, 0.0)));
    piece.rotation = pack_rotation(combine(now.rotation, local.rotation));
    piece.previous_rotation = pack_rotation(combine(before.rotation, local.rotation));
    piece.scale *= now.scale;
    piece.tint = packUnorm4x8(vec4(sqrt(local.tint * now.tint * 0.5), now.fade));
    piece.piece |= uint(lod + 1) << 28;
    piece.seed = now.seed;
    emitted_instances[index] = piece;
  }
}
