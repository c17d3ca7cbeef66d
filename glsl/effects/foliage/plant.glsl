// Culls one plant, chooses its detail and hands it to the renderer.
#include "field.glsl"
#include "lib/emit.glsl"
#include "lib/noise.glsl"
#include "lib/records.glsl"

bool in_view(types_item type, RootBox box) {
  float away = nearest_distance(box);
  float reach = max(model_reach(type.model), model_reach(type.far_model)) * max(type.scale.x, type.scale.y);
  reach = reach * widening(type, away + 2.0 * length(box.half_size)) + type.shadow_margin;
  for (int i = 0; i < 6; ++i) {
    vec4 plane = frame.camera.planes[i];
    if (dot(plane, vec4(box.middle, 1.0)) < -reach - dot(abs(plane.xyz), box.half_size)) return false;
  }
  return away < type.range;
}

Placement plant_at(types_item type, vec3 position, vec3 normal, uint seed) {
  vec3 up = safe_normalize(mix(vec3(0.0, 1.0, 0.0), normal, type.align));
  vec4 lean = normalize(vec4(up.z, 0.0, -up.x, 1.0 + up.y));
  vec4 rotation = combine(lean, rotation_about(vec3(0.0, 1.0, 0.0), TAU * random(seed)));
  float vigour = mix(value_noise(position.xz / type.patch_size + 31.0), random(seed), 0.4);
  float hue = mix(ramp(0.25, 0.75, value_noise(position.xz / type.patch_size + 67.0)), random(seed), 0.3);
  vec3 tint = mix(type.tint, type.other_tint, hue);
  return Placement(position, rotation, vec3(mix(type.scale.x, type.scale.y, vigour)), tint, 1.0, seed);
}

// It sinks first and narrows last, so that its blades do not slide over the ground.
vec3 shrunk(float presence) { return vec3(min(4.0 * presence, 1.0), presence, min(4.0 * presence, 1.0)); }

vec3 false_color(float turn) { return 0.03 + 0.7 * saturate(0.3 + cos(TAU * (turn - vec3(0.0, 1.0, 2.0) / 3.0))); }

void emit_level(types_item type, Placement plant, int level) {
  if (min(plant.scale.x, plant.scale.y) < 1e-3) return;
  if (show == show_lods) plant.tint = false_color(0.38 * float(level));
  bool has_far_model = model_piece_count(type.far_model) > 0;
  if (has_far_model && level > 0) emit_instance(type.far_model, plant, plant, ANY_LOD);
  else emit_instance(type.model, plant, plant, variant_brute_force == 1 ? NEVER_CULLED : has_far_model || type.dithered ? level : ANY_LOD);
}

// Each level takes over at twice the distance of the last.
void emit_levels(types_item type, Placement plant, float away) {
  int last = model_piece_count(type.far_model) > 0 ? 1 : type.dithered ? model_lod_count(type.model) - 1 : 0;
  float detail = clamp(log2(max(away, 1e-3) / (DETAIL * type.lod_from)) + 0.5 * unit(plant.seed) + 0.5, 0.0, float(last));
  float blend = ramp(0.6, 1.0, fract(detail));
  Placement leaving = plant, coming = plant;
  if (type.dithered) {
    leaving.fade = 1.0 - 0.5 * blend;
    coming.fade = 0.49 * blend;
  } else {
    leaving.scale *= shrunk(saturate(2.0 - 2.0 * blend));
    coming.scale *= shrunk(saturate(2.0 * blend));
  }
  emit_level(type, leaving, int(detail));
  if (blend > 0.0) emit_level(type, coming, int(detail) + 1);
}

// `rank`, from 0 to 1, orders plants by how far away they are still drawn.
void emit_plant(types_item type, Placement plant, float rank) {
#if variant_brute_force
  emit_level(type, plant, 0);
#else
  if (!in_view(type, RootBox(plant.position, vec3(0.0)))) return;
  float away = distance(plant.position, frame.camera.position);
  float presence = ramp(1.0 - SHRINK_BAND, 1.0 + SHRINK_BAND, share_kept(type, away) / max(rank, 1e-9));
  plant.scale *= shrunk(presence * ramp(type.range, 0.8 * type.range, away));
  plant.scale.xz *= widening(type, away);
  emit_levels(type, plant, away);
#endif
}
