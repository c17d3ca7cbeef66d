#include "app/loaded.h"

#include <utility>

namespace grotto {

Loaded::Loaded(const SessionOptions& options, double time, std::shared_ptr<Inputs> read, ShapeCache& shapes,
               RenderCaches& caches, SceneSource& source, const Loaded* earlier)
    : inputs(std::move(read)),
      library(home_folder(), options.effect_folders, *inputs),
      world(load_world(options.target, home_folder(), library, shapes, *inputs, source)),
      debris(*world),
      good_size_(options.size),
      good_time_(time) {
  Settings& settings = world->settings;
  if (earlier != nullptr) {
    check_running_effects(*earlier);
    settings.keep_user_values(earlier->world->settings);
  } else {
    settings.assign("quality=" + options.quality);
    for (const std::string& assignment : options.assignments) settings.assign(assignment);
  }
  if (options.target.play) game = std::make_unique<play::Game>(*world);
  world->animate(time, pose);
  renderer = std::make_unique<Renderer>(*world, library, *inputs, caches,
                                        earlier != nullptr ? earlier->renderer.get() : nullptr);
  configure(options.size);
}

// Throws for an effect that is now broken, or that the user switched on and is now gone. Carrying on without
// it would lose its sliders.
void Loaded::check_running_effects(const Loaded& earlier) const {
  for (const Effect* effect : earlier.renderer->pipeline().context().configuration.running) {
    if (library.find(effect->name) != nullptr) {
      library.at(effect->name);
    } else if (earlier.world->settings.at(effect->name + ".enabled").from(Source::User)) {
      throw Error({effect->folder}, "this effect is gone; put it back, or switch it off");
    }
  }
}

void Loaded::show(const std::optional<Patch>& patch, double time) {
  renderer->follow(patch.value_or(Patch{.first_fixed = 0, .recast = true}));
  world->animate(time, pose);
  debris.apply(time, pose);
}

void Loaded::play_until(play::Run& run, uint32_t step, float share) {
  if (!game) return;
  if (game->steps() > step) {
    game.reset();  // first, since it takes back what it did to the world
    game = std::make_unique<play::Game>(*world);
  }
  run.play_until(*game, step);
  game->stage.show(share);
}

Loaded::Values Loaded::values_from(Source source) const {
  Values values;
  for (const Setting& setting : world->settings.all()) {
    if (const auto& value = setting.from(source)) values[&setting] = *value;
  }
  return values;
}

void Loaded::put_back(Source source, const Values& values) const {
  for (const Setting& setting : world->settings.all()) {
    const auto found = values.find(&setting);
    world->settings.set(setting, source, found == values.end() ? std::nullopt : std::optional(found->second));
  }
}

void Loaded::configure(ivec2 size) {
  renderer->configure(size, pose);
  good_size_ = size;
  if (std::exchange(good_edits_, world->settings.edits()) == world->settings.edits()) return;
  const Values values = values_from(Source::User);
  // A slider may have changed the outline of something whose shadow is cached.
  if (std::exchange(good_values_, values) != values) renderer->pipeline().shadows.drop_cache();
}

std::string Loaded::prepare(double time, ivec2 size) {
  world->animate(time, pose);
  debris.apply(time, pose);
  std::string refusal;
  const auto works = [&](ivec2 tried) {
    try {
      configure(tried);
      return true;
    } catch (const std::exception& error) {
      if (refusal.empty()) refusal = error.what();
      return false;
    }
  };
  // Gives up as little as it can: the new size, the user's last changes, the tracks, and then all three.
  if (works(size) || (size != good_size_ && works(good_size_))) {
    good_time_ = time;
    return refusal;
  }
  const Values wanted = values_from(Source::User);
  put_back(Source::User, good_values_);
  if (works(good_size_)) return refusal;
  put_back(Source::User, wanted);
  Pose unused = pose;
  world->animate(good_time_, unused);  // holds the tracks where they last worked
  put_back(Source::Lesson, {});
  if (works(good_size_)) return refusal;
  put_back(Source::User, good_values_);
  if (works(good_size_)) return refusal;
  put_back(Source::Track, {});
  configure(good_size_);
  return refusal;
}

}  // namespace grotto
