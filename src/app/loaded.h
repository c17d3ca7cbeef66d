#pragma once

#include "app/session.h"
#include "physics/debris.h"
#include "render/renderer.h"

namespace grotto {

// One load of a scene and its effects. A reload builds a new one beside it, and keeps the old if that fails.
class Loaded {
 public:
  // Sliders and running simulations carry over from `earlier`.
  Loaded(const SessionOptions& options, double time, std::shared_ptr<Inputs> read, ShapeCache& shapes,
         RenderCaches& caches, const Loaded* earlier);

  // Poses the scene and readies the renderer. If the user's settings cannot be run, they are taken back and
  // the reason is returned.
  std::string prepare(double time, ivec2 size);

  std::shared_ptr<Inputs> inputs;
  Library library;
  std::unique_ptr<World> world;
  Debris debris;
  Pose pose;
  std::unique_ptr<Renderer> renderer;

 private:
  void remember_user_values();

  std::map<const Setting*, Value> good_values_;
  uint64_t good_version_ = 0;
  ivec2 good_size_;
};

}  // namespace grotto
