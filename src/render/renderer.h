#pragma once

#include "render/buffer_viewer.h"

namespace grotto {

struct Click {
  vec3 origin{0};
  vec3 direction{0, -1, 0};
  uint32_t step = 0;  // the first step that sees it; steps count from 1
};

// All that a simulation step or a frame depends on, besides the settings.
struct Moment {
  double time = 0;
  uint32_t step = 0;
  double since_step = 0;
  Camera camera;
  Click click;
};

// The direction through a point of the picture, from (0, 0) at its bottom left to (1, 1).
vec3 ray_through(const Camera& camera, ivec2 size, vec2 at);

// Draws one loaded scene.
class Renderer {
 public:
  // Takes over the resources and history of `earlier`, so that a reload does not restart simulations.
  Renderer(const World& world, const Library& library, Inputs& inputs, RenderCaches& caches,
           const Renderer* earlier);

  // Follows the settings; call it after they change. Throws an Error for settings that cannot be run.
  void configure(ivec2 size, const Pose& pose);
  // Shows an edit of the World. Call `configure` before the next frame.
  void follow(const Patch& patch);
  void simulate(const Moment& moment, const Pose& pose, PassTimer& timer);
  void draw(const Moment& moment, const Pose& pose, const BufferView& view, PassTimer& timer);

  // The next frame reuses nothing of earlier ones.
  void drop_history() { history_.frames = 0; }
  void skip_frames(uint32_t count) { history_.frames += count; }
  void restart_simulation();

  Pipeline& pipeline() const { return *pipeline_; }
  size_t gpu_bytes() const;

 private:
  struct History {
    uint32_t frames = 0;
    double time = 0;
    mat4 to_clip{1};
    std::vector<Transform> moving;
  };

  Configuration read_configuration(const Pose& pose) const;
  void choose_pipeline(ivec2 size, const Pose& pose);
  // Fills and binds the frame's buffers, and bakes what is out of date.
  gpu::Frame begin(const Moment& moment, const Pose& pose, PassTimer& timer);

  const World& world_;
  const Library& library_;
  Inputs& inputs_;
  RenderCaches& caches_;
  Composer composer_;
  Resources inherited_;
  std::unique_ptr<Pipeline> pipeline_;
  BufferViewer viewer_;
  std::vector<const Setting*> texture_settings_;
  std::vector<std::string> texture_paths_;
  const Setting &azimuth_, &elevation_, &antialiased_;
  uint64_t settings_version_ = 0, edits_ = 0;
  bool tracks_switch_ = false;  // whether a track may call for another pipeline
  ivec2 size_{0};
  History history_;
  gl::Buffer frame_, lights_;
};

}  // namespace grotto
