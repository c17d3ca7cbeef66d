#pragma once

#include <array>

#include "ui/tool.h"

namespace grotto::ui {

// The outline of some meshes on the screen: the edges that have a face toward the camera on one side only,
// less the stretches that have more of the meshes on both sides.
class Silhouette {
 public:
  explicit Silhouette(const Session& session);

  void add(const Mesh& mesh, const MeshLod& lod, const Transform& transform, bool two_sided);
  void draw(unsigned tint);

 private:
  struct Edge {
    uint64_t key;  // equal for the faces on both sides, though their vertices may be split
    vec2 from, to;
  };

  void cover(const std::array<vec2, 3>& corners);
  bool covered(vec2 point) const;
  void add_outer_stretches(const Edge& edge, std::vector<Edge>& outer) const;

  const Session& session_;
  float cell_;  // of `mask_`, in the interface's units
  ivec2 size_;
  std::vector<uint8_t> mask_;
  std::vector<Edge> edges_;
};

}  // namespace grotto::ui
