#pragma once

#include "rig.h"

namespace grotto::test {

// The Slot of glsl/effects/particles/emitters.glsl.
struct ParticleSlot {
  vec3 position;
  float age;
  vec3 velocity;
  float life;
  vec3 source;
  uint32_t seed;
  std::array<uint32_t, 28> sprite_and_rank;
};

inline std::vector<ParticleSlot> live_particles(Rig& rig) {
  auto slots = rig.buffer<ParticleSlot>("particles_pool");
  std::erase_if(slots, [](const ParticleSlot& slot) { return slot.age >= slot.life; });
  return slots;
}

}  // namespace grotto::test
