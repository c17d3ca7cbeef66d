#pragma once

#include "render/effect_scope.h"
#include "render/scene_drawer.h"

namespace grotto {

// One pass of a manifest, ready to run.
class EffectPass {
 public:
  EffectPass(const Effect& owner, const PassSpec& pass_spec, const PassContext& context);

  // Works out the manifest's expressions, and starts compiling once the pass has something to do.
  void evaluate(EffectScope scope);
  bool active() const { return !runs_.empty(); }
  size_t emits() const { return active() ? emits_ : 0; }
  // The resources that it writes, each with whether it also reads the version before.
  std::map<const ResourceSpec*, bool> written() const;
  // Call after `evaluate`, once the resources exist.
  void find_resources();

  void run(const gpu::View& camera, SceneDrawer& drawer, FrameCounts& counts);
  // For a bake pass: whether anything that it depends on differs from when this was last asked.
  bool inputs_changed();
  void mark_outputs_changed();
  void scene_changed() { changed_ = changed_ || spec.kind == PassSpec::Kind::Scene; }

  std::vector<BoundProgram*> programs() const;

  const Effect& effect;
  const PassSpec& spec;
  const std::string name;

 private:
  struct Run {
    int level = 0;
    std::optional<glm::i64vec3> threads;
    int vertices = 0, instances = 0;
    bool operator==(const Run&) const = default;
  };

  void compile();
  void check_grid(const Run& run);
  void evaluate_camera(const EffectScope& scope);
  const ResourceSpec& resource_named(const std::string& resource) const;
  Resource& existing(const std::string& resource) const;
  void dispatch(const Run& run, RunOfPass index);
  void draw(const Run& run, RunOfPass index, const gpu::View& camera, SceneDrawer& drawer);
  const gl::Framebuffer& framebuffer();
  gpu::View view(const gpu::View& camera) const;
  void clear();

  const PassContext& context_;
  gpu::Filter filter_{};
  std::vector<std::unique_ptr<BoundProgram>> programs_;
  std::vector<Run> runs_;
  size_t emits_ = 0;
  std::vector<float> camera_;  // position, direction, up, width, height, fov, near, far
  float lod_error_ = 1;
  bool changed_ = true;

  std::vector<Resource*> swapped_, written_, cleared_, targets_;
  Resource* depth_ = nullptr;
  Resource* indirect_ = nullptr;
  std::vector<uint64_t> target_versions_;
  std::map<std::vector<GLuint>, gl::Framebuffer> framebuffers_;
  gl::VertexArray no_vertices_;
};

}  // namespace grotto
