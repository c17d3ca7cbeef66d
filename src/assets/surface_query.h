#pragma once

#include <array>
#include <optional>
#include <vector>

#include "assets/mesh.h"

namespace grotto {

// Finds the ground under a point, among the upward faces of a placed mesh's finest level.
class SurfaceQuery {
 public:
  struct Hit {
    float height = 0;
    vec3 normal{0, 1, 0};
    vec4 paint{0};  // 0 to 1
  };

  // Copies what it needs, so the mesh may go away.
  explicit SurfaceQuery(const Mesh& mesh, const Transform& transform);

  // The highest surface straight under `from`.
  std::optional<Hit> below(vec3 from) const;
  // Of the placed mesh.
  const Bounds& bounds() const { return bounds_; }

 private:
  using Face = std::array<uint32_t, 3>;

  void add(const Face& face);
  ivec2 cell_of(vec3 point) const;
  std::optional<Hit> hit(const Face& face, vec3 from) const;

  std::vector<MeshVertex> vertices_;
  Bounds bounds_;
  int side_ = 1;
  std::vector<std::vector<Face>> cells_;  // side_ by side_ over the bounds
};

}  // namespace grotto
