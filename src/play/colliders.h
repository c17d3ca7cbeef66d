#pragma once

#include "play/game.h"

namespace grotto::play {

inline bool casts_shadow(const Material& material) {
  return material.blend == MaterialBlend::Opaque && material.shadow != Material::Shadow::None;
}

// Such a scale cannot be undone, which every query must do.
inline bool is_flattened(const Transform& transform) {
  return transform.scale.x * transform.scale.y * transform.scale.z == 0;
}

// Adds the items of "colliders", then the triangles of every other fixed instance that looks solid.
void add_colliders(Game& game, const std::vector<Json>& items);

}  // namespace grotto::play
