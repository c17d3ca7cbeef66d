#pragma once

#include "base/json.h"

namespace grotto {

// Fractal noise in three dimensions, from about -amount to amount.
struct Noise {
  enum class Kind { Smooth, Ridged, Billow, Cells, Strata };

  Kind kind = Kind::Smooth;
  vec3 size{1};  // of the largest features
  float amount = 0;
  int octaves = 3;
  float gain = 0.5F;  // each octave's strength, against the one before
  uint32_t seed = 0;

  float at(vec3 point) const;
};

Noise read_noise(Fields& fields, uint32_t seed);
// The noise under `key`; of no amount when the key is absent.
Noise read_noise(Fields& parent, const Key& key, uint32_t seed);

}  // namespace grotto
