#pragma once

#include <cstdint>
#include <glm/gtc/type_precision.hpp>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto {

struct MeshVertex {
  vec3 position{0};
  vec3 normal{0, 1, 0};
  vec2 uv{0};                             // v = 0 is an image's bottom row
  glm::u8vec4 color{255, 255, 255, 255};  // sRGB tint; alpha is the share of sky light that arrives
  glm::u8vec4 paint{0, 0, 0, 0};          // data for effects: blend weights, sway in blue
};

struct MeshLod {
  uint32_t first_index = 0;
  uint32_t index_count = 0;
  float error = 0;  // how far it strays from the full mesh, in the mesh's units
};

constexpr size_t max_lods = 6;

// What is culled and given a level of detail as one: the faces of one material, or a chunk of them when the
// mesh is large.
struct MeshPart {
  uint32_t material = 0;  // into Mesh::materials
  Bounds bounds;
  std::vector<MeshLod> lods;  // finest first, the first with no error
};

// A scene material of the same name takes the place of this one. The rest is what an MTL file said.
struct MeshMaterial {
  std::string name;  // empty for faces that name none
  vec3 color{0.8F};
  vec3 emission{0};
  float roughness = 0.7F;
  float metallic = 0;
  float opacity = 1;
  Path color_map;
  Path normal_map;
  Path opacity_map;

  bool operator==(const MeshMaterial&) const = default;
};

// The material effect that applies an opacity map, and the key by which a material gives it one.
inline const std::string opacity_map_effect = "cutout";
inline const std::string opacity_map_key = opacity_map_effect + ".mask";

// Front faces wind counter-clockwise.
struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<uint32_t> indices;
  std::vector<MeshPart> parts;
  std::vector<MeshMaterial> materials;
  Bounds bounds;
  bool color_is_paint = false;  // an OBJ has one set of vertex colours, which fills both

  // Of the finest level.
  size_t triangle_count() const;
  double area() const;
};

}  // namespace grotto
