#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.h"

namespace grotto {

// How a mean time moved between two reports. One side is missing where only the other has the scene or pass.
struct Change {
  std::string name;
  std::optional<double> before, after;
  double noise_ms = 0;  // a smaller difference means nothing

  double percent() const;
  bool beyond_noise() const;
};

struct Comparison {
  struct Scene {
    Change frame;
    std::vector<Change> passes;
  };

  std::vector<std::string> cautions;  // what makes the two hard to compare
  std::vector<Scene> scenes;

  // The scenes that are slower by more than this, and by more than noise.
  std::vector<Change> slower_than(double percent) const;
};

// Of two of `report_json`'s documents. Throws an Error if they have no scene in common.
Comparison compare(const Json& before, const Json& after);
std::string comparison_table(const Comparison& comparison);

}  // namespace grotto
