#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/math.h"

namespace grotto {

// What the user says of a model. Whatever is empty is worked out.
struct FrameOptions {
  std::string units;
  std::optional<float> height;  // in metres, instead of units
  std::string up;
  std::string pivot;
  float turn = 0;  // degrees about Y, once it is upright
};

std::vector<std::string> unit_names();
std::vector<std::string> axis_names();
std::vector<std::string> pivot_names();

// What the comments at the top of an OBJ file give away.
struct Exporter {
  explicit Exporter(std::string_view obj_text);

  std::string name;          // empty when unknown
  std::string stated_units;  // Maya and SketchUp write them down
  std::string usual_units;
};

struct Decision {
  std::string choice;
  std::string reason;
  std::string doubt;  // what else it could be, and how to say so; empty unless this is a guess
};

// How a model's own coordinates become metres, with Y up and the pivot at the origin.
struct ModelFrame {
  ModelFrame(const Bounds& bounds, const Exporter& exporter, const FrameOptions& options);

  Decision units, up, pivot;
  Transform transform;
};

}  // namespace grotto
