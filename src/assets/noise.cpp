#include "assets/noise.h"

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

// Three numbers from 0 to 1 for a lattice point.
vec3 lattice_random(ivec3 cell, uint32_t seed) {
  const glm::uvec3 mixed = glm::uvec3(cell) * glm::uvec3(0x8DA6B343U, 0xD8163841U, 0xCB1AB31FU);
  const uint32_t bits = hash((mixed.x ^ mixed.y ^ mixed.z) + seed);
  return vec3(bits & 1023U, (bits >> 10U) & 1023U, bits >> 22U) / 1023.0F;
}

// Perlin's gradient noise, scaled to fill -1 to 1.
float gradient_noise(vec3 point, uint32_t seed) {
  const vec3 base = glm::floor(point);
  const vec3 inside = point - base;
  const vec3 ease = inside * inside * inside * (inside * (inside * 6.0F - 15.0F) + 10.0F);
  const auto slope = [&](int x, int y, int z) {
    return glm::dot(lattice_random(ivec3(base) + ivec3(x, y, z), seed) - 0.5F, inside - vec3(x, y, z));
  };
  const auto edge = [&](int y, int z) { return glm::mix(slope(0, y, z), slope(1, y, z), ease.x); };
  const auto side = [&](int z) { return glm::mix(edge(0, z), edge(1, z), ease.y); };
  return std::clamp(3.6F * glm::mix(side(0), side(1), ease.z), -1.0F, 1.0F);
}

// Worley's second nearest distance less the nearest: plates, with -1 in the cracks between them.
float cell_noise(vec3 point, uint32_t seed) {
  float nearest = 9;
  float second = 9;
  for (int i = 0; i < 27; ++i) {
    const ivec3 cell = ivec3(glm::floor(point)) + ivec3(i % 3, i / 3 % 3, i / 9) - 1;
    const float distance = glm::distance(point, vec3(cell) + lattice_random(cell, seed));
    second = std::min(second, std::max(nearest, distance));
    nearest = std::min(nearest, distance);
  }
  return std::min((second - nearest) * 4 - 1, 1.0F);
}

// Level beds that wander a little, each standing out by its own amount.
float strata_noise(vec3 point, uint32_t seed) {
  const float height = point.y + 0.7F * gradient_noise(point * 0.17F, seed);
  const auto bed = [&](float at) { return lattice_random(ivec3(0, std::floor(at), 0), seed).x * 2 - 1; };
  return glm::mix(bed(height), bed(height + 1), glm::smoothstep(0.6F, 1.0F, glm::fract(height)));
}

float one_octave(Noise::Kind kind, vec3 point, uint32_t seed) {
  if (kind == Noise::Kind::Cells) return cell_noise(point, seed);
  if (kind == Noise::Kind::Strata) return strata_noise(point, seed);
  const float value = gradient_noise(point, seed);
  if (kind == Noise::Kind::Smooth) return value;
  const float ridge = 1 - std::abs(value);
  return (2 * ridge * ridge - 1) * (kind == Noise::Kind::Ridged ? 1.0F : -1.0F);
}

}  // namespace

float Noise::at(vec3 point) const {
  if (amount == 0) return 0;
  point = glm::clamp(point / size, -1e6F, 1e6F);  // keeps lattice coordinates within an int
  float sum = 0;
  float total = 0;
  float weight = 1;
  for (int i = 0; i < octaves; ++i) {
    point += 0.37F;  // gradient noise is zero on its lattice
    sum += weight * one_octave(kind, point, hash(seed + i));
    total += weight;
    weight *= gain;
    point *= 2.03F;
  }
  return amount * sum / total;
}

Noise read_noise(Fields& fields, uint32_t seed) {
  Noise noise{.amount = 0.1F};
  fields.get_choice({"kind", "The character of the noise"}, noise.kind,
                    {"smooth", "ridged", "billow", "cells", "strata"});
  if (noise.kind >= Noise::Kind::Cells) noise.octaves = 1;
  fields.get_size({"size", "Of the largest features"}, noise.size, {1e-4, 1e6});
  fields.get({"amount", "The most that it gives either way"}, noise.amount, {-1e5, 1e5});
  fields.get({"octaves", "Layers, each half the size of the one before"}, noise.octaves, {1, 8});
  fields.get({"gain", "Each layer's strength against the one before"}, noise.gain, {0, 1});
  int own_seed = 0;
  noise.seed = hash(fields.get({"seed", "Picks another pattern"}, own_seed) ? own_seed : seed);
  return noise;
}

Noise read_noise(Fields& parent, const Key& key, uint32_t seed) {
  const auto json = parent.take(key.holding("noise"));
  if (!json) return {};
  Fields fields(*json, "noise");
  Noise noise = read_noise(fields, seed);
  fields.finish();
  return noise;
}

}  // namespace grotto
