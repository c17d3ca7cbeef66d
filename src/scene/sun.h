#pragma once

#include <cmath>

#include "base/math.h"

namespace grotto {

// From the settings sunlight.azimuth and sunlight.elevation, in degrees.
inline vec3 toward_sun(float azimuth, float elevation) {
  const float round = glm::radians(azimuth), up = glm::radians(elevation);
  return {std::sin(round) * std::cos(up), std::sin(up), -std::cos(round) * std::cos(up)};
}

}  // namespace grotto
