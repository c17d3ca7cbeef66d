#pragma once

#include "effect/composer.h"

namespace grotto {

// The compute shader that bakes a texture's GLSL file.
Shader compose_baked_texture(const Path& file, Composer& composer);
// Texels along a side of what that shader bakes.
int baked_texture_side(const Shader& shader);

}  // namespace grotto
