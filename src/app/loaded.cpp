#include "app/loaded.h"

namespace grotto {

Loaded::Loaded(const SessionOptions& options, double time, std::shared_ptr<Inputs> read, ShapeCache& shapes,
               RenderCaches& caches, const Loaded* earlier)
    : inputs(std::move(read)),
      library(home_folder(), options.effect_folders, *inputs),
      world(load_world(options.target, home_folder(), library, shapes, *inputs)),
      debris(*world),
      good_size_(options.size) {
  Settings& settings = world->settings;
  if (earlier != nullptr) {
    settings.keep_user_values(earlier->world->settings);
  } else {
    settings.assign("quality=" + options.quality);
    for (const std::string& assignment : options.assignments) settings.assign(assignment);
  }
  world->animate(time, pose);
  renderer = std::make_unique<Renderer>(*world, library, *inputs, caches,
                                        earlier != nullptr ? earlier->renderer.get() : nullptr);
  renderer->configure(options.size, pose);
  remember_user_values();
}

void Loaded::remember_user_values() {
  if (std::exchange(good_version_, world->settings.version()) == world->settings.version()) return;
  good_values_.clear();
  for (const Setting& setting : world->settings.all()) {
    if (const auto& value = setting.from(Source::User)) good_values_[&setting] = *value;
  }
}

std::string Loaded::prepare(double time, ivec2 size) {
  world->animate(time, pose);
  debris.apply(time, pose);
  try {
    renderer->configure(size, pose);
    remember_user_values();
    good_size_ = size;
    return "";
  } catch (const Error& refusal) {
    for (const Setting& setting : world->settings.all()) {
      const auto good = good_values_.find(&setting);
      world->settings.set(setting, Source::User,
                          good == good_values_.end() ? std::nullopt : std::optional(good->second));
    }
    try {
      renderer->configure(good_size_, pose);
    } catch (const Error&) {
      // A track asked for it. Without the tracks, the scene is as it loaded.
      for (const Setting& setting : world->settings.all())
        world->settings.set(setting, Source::Track, std::nullopt);
      renderer->configure(good_size_, pose);
    }
    return refusal.what();
  }
}

}  // namespace grotto
