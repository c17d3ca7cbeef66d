#pragma once

#include <chrono>

#include "app/loaded.h"
#include "app/recovery.h"
#include "base/watcher.h"

namespace grotto {

struct Session::State {
  SessionOptions options;
  ShapeCache shapes;
  RenderCaches caches;
  std::unique_ptr<Loaded> loaded;
  Editor editor;
  std::chrono::steady_clock::time_point next_build;
  int generation = 0;
  int switches = 0;
  Watcher watcher;
  TuningWatcher tuning;
  std::chrono::steady_clock::time_point next_poll;
  std::string load_error, refusal;
  std::vector<std::string> warnings;
  Loaded::Values values_at_refusal;

  double time = 0;
  uint32_t step = 0;
  Click click;
  play::Run run;
  PassTimer timer;
  uint64_t frames = 0;

  // Returns whether it worked. A change of the files, unlike an edit, may replace the user's values.
  bool load(bool files_changed = true);
  void trim_caches();
  void restart_at(uint32_t first_step);
  // Shows why, until the user changes something else.
  void refuse(const std::string& reason);
  void prepare(double at);
  void simulate(const Session& session);
  bool follows_player() const { return loaded->game && options.camera.empty(); }
  Pipeline& pipeline() const { return loaded->renderer->pipeline(); }
  Loaded::Values user_values() const { return loaded->values_from(Source::User); }
};

}  // namespace grotto
