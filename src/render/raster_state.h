#pragma once

#include "effect/pass.h"

namespace grotto {

// Sets all of the state that a draw depends on, so that none leaks from an earlier pass.
void set_raster_state(const RasterState& state, bool clamp_depth = false);
void set_face_culling(RasterState::Cull cull);

}  // namespace grotto
