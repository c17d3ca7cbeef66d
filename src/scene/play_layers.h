#pragma once

#include "scene/scene_file.h"

namespace grotto {

// The values of one key of "play", from each layer that has it.
std::vector<Json> play_values(const SceneFile& scene, const std::string& key);

// Drops the objects that "without" names, with their tracks, and adds the player unless there is one.
void cast_for_play(SceneFile& scene);

}  // namespace grotto
