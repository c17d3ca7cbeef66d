#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/world.h"

namespace grotto::cli {

// What `check` found in one file.
struct Finding {
  struct MeshFacts {
    size_t triangles = 0;
    double area = 0;
    Bounds bounds;
  };

  std::string file;
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
  std::optional<MeshFacts> mesh;
  std::optional<ivec2> image_size;
};

std::string findings_json(const std::vector<Finding>& findings);
std::string listing_json(const std::vector<SceneSummary>& scenes, const Library& library);

}  // namespace grotto::cli
