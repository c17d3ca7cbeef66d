#pragma once

#include "scene/world.h"

namespace grotto {

// The scene that shows a target: read from its file, or written here for a model or an effect's demo.
Json scene_of(const Target& target, const Path& home, const Library& library, ShapeCache& shapes,
              Inputs& inputs, SceneSource& source = SceneSource::disk());

}  // namespace grotto
