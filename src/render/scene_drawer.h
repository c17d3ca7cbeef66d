#pragma once

#include "render/bound_program.h"
#include "render/readout.h"
#include "scene/patch.h"

namespace grotto {

constexpr uint32_t max_instances = max_buffer_bytes / sizeof(gpu::PackedInstance);

// A scene pass's program for each draw group; none where the pass draws nothing of the group.
using GroupPrograms = std::vector<std::unique_ptr<BoundProgram>>;
GroupPrograms make_group_programs(const std::string& name, const Path& fragment,
                                  const std::map<std::string, std::string>& defines,
                                  const gpu::Filter& filter, const PassContext& context);

// Keeps the scene's instances on the GPU, culls them there for a view, and draws what is left.
class SceneDrawer {
 public:
  SceneDrawer(const PassContext& context, FrameCounts& counts);

  // Makes room for the instances that effects emit.
  void reserve(size_t emitted);
  // After an edit of the World's instances that needs no new batch.
  void follow(const Patch& patch);
  // Binds the scene's buffers, moves the moving instances and forgets the emitted ones.
  void begin_frame(const Pose& pose, const std::vector<Transform>& before, ivec2 screen);
  void describe(gpu::Frame& frame) const;

  // Into the bound framebuffer. Alpha-blended instances go back to front.
  void draw(const gpu::View& view, const GroupPrograms& programs, RasterState::Cull cull, RunOfPass run = {});
  // Whether a moving, swaying or emitted instance may cast a shadow into the view.
  bool has_moving_casters(const gpu::View& view) const;
  // Runs each surface program over the screen tiles that the geometry stage listed for it.
  void dispatch_by_material(const std::vector<std::unique_ptr<BoundProgram>>& programs);

  std::vector<BoundProgram*> programs();
  uint64_t triangles() const;
  size_t bytes() const;

 private:
  // Those before `first` are as they were.
  void pack_placed(uint32_t first);
  void cull();
  void empty_tile_lists(ivec2 screen);
  void draw_sorted(const gpu::View& view, const GroupPrograms& programs, RasterState::Cull cull,
                   RunOfPass run);
  void bind_group(size_t group, const GroupPrograms& programs, RasterState::Cull cull, RunOfPass run) const;
  size_t id_blocks_of(const Instance& instance) const;
  const Instance& placed(uint32_t index) const;
  vec4 bounding_sphere(uint32_t index) const;

  const PassContext& context_;
  FrameCounts& counts_;
  BoundProgram choose_, allocate_, gather_;
  std::vector<gpu::PackedInstance> packed_;  // fixed, then moving
  std::vector<Transform> moving_;
  std::vector<uint32_t> blended_, moving_casters_;
  bool emits_casters_ = false;
  size_t placed_id_blocks_ = 0, id_blocks_to_emit_one_ = 0;
  uint32_t capacity_ = 0;
  gl::Buffer view_, instances_, totals_, pieces_, commands_, choices_, visible_, draws_, draw_counts_,
      tile_counts_, tiles_;
  gl::Buffer nearness_, id_blocks_;
  gl::VertexArray vertex_array_;
};

}  // namespace grotto
