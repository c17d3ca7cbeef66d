#pragma once

#include "app/session.h"
#include "physics/debris.h"
#include "play/game.h"
#include "play/run.h"
#include "render/renderer.h"

namespace grotto {

// One load of a scene and its effects. A reload builds a new one beside it, and keeps the old if that fails.
class Loaded {
 public:
  using Values = std::map<const Setting*, Value>;

  // Sliders and effects' simulations carry over from `earlier`; what a click broke is mended.
  Loaded(const SessionOptions& options, double time, std::shared_ptr<Inputs> read, ShapeCache& shapes,
         RenderCaches& caches, SceneSource& source, const Loaded* earlier);

  // After an edit of the World in place. A patch that failed may have changed anything.
  void show(const std::optional<Patch>& patch, double time);

  // Poses the scene and readies the renderer. If the user's settings cannot be run, they are taken back and
  // the reason is returned.
  std::string prepare(double time, ivec2 size);

  // Brings the game, if there is one, to a step, and shows it `share` of the way there from the step before.
  void play_until(play::Run& run, uint32_t step, float share = 1);

  Values values_from(Source source) const;

  std::shared_ptr<Inputs> inputs;
  Library library;
  std::unique_ptr<World> world;
  Debris debris;
  std::unique_ptr<play::Game> game;
  Pose pose;
  std::unique_ptr<Renderer> renderer;

 private:
  void check_running_effects(const Loaded& earlier) const;
  void put_back(Source source, const Values& values) const;
  void configure(ivec2 size);

  Values good_values_;
  uint64_t good_edits_ = 0;
  ivec2 good_size_;
  double good_time_;
};

}  // namespace grotto
