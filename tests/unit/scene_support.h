#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "scene/world.h"
#include "support.h"

namespace grotto::test {

// A home folder with the real base material and stage, and a few small effects of its own.
class SceneFixture {
 public:
  SceneFixture() {
    for (const Path part : {"glsl/pipeline/material", "glsl/pipeline/cutout", "scenes/parts"}) {
      std::filesystem::create_directories(folder.path() / part);
      std::filesystem::copy(source_dir / part, folder.path() / part,
                            std::filesystem::copy_options::recursive);
    }
    add_effect("waves", R"({"needs": ["mist"], "presets": {"ice": {"speed": 0, "level": 1}}})",
               "uniform float speed = 1.0; // [0, 10] Speed\n"
               "uniform float level = 0.0; // [-9, 9] Level\n"
               "uniform Event splash; // Splash\n");
    add_effect("mist", R"({"tags": ["hidden"]})", "uniform float depth = 1.0; // [0, 10] Depth\n");
    add_effect("bend", R"({"material": true, "reads_paint": true, "two_sided": true})",
               "uniform float strength = 1.0; // [0, 10] Strength\n");
    add_effect("ghost", R"({"material": true, "blend": "additive"})",
               "uniform float amount = 0.0; // [0, 1] Amount\n");
    add_effect("sparks", R"({"list_presets": {"emitters": {"fire": {"rate": 50, "life": 2}}}})",
               "uniform vec3 emitters[].position = vec3(0.0); // Position\n"
               "uniform float emitters[].rate = 1.0; // [0, 100] Rate\n"
               "uniform float emitters[].life = 1.0; // [0, 100] Life\n"
               "uniform Model model; // Model\n"
               "uniform Points places; // Places\n");
    load_library();
  }

  World& open(const Target& target, SceneSource& source = SceneSource::disk()) {
    world = load_world(target, folder.path(), *library_, shapes_, inputs, source);
    return *world;
  }
  // `keys` are the members of a scene's JSON object.
  World& load(const std::string& keys) { return open({folder.write("scene.json", "{" + keys + "}")}); }
  std::string refusal(const std::string& keys) {
    return error_of([&] { load(keys); });
  }

  const Library& library() const { return *library_; }
  const Setting& setting(const std::string& path) const { return world->settings.at(path); }
  const Material& material_of(const Instance& instance) const { return world->materials[instance.material]; }
  const Value& value_of(const Instance& instance, const std::string& effect, const std::string& param) const {
    return material_of(instance).values.at(library_->at(effect).find_param(param))->value();
  }
  uint32_t tag(const std::string& name) const {
    return 1U << (std::ranges::find(world->tags, name) - world->tags.begin());
  }
  Pose pose_at(double time) const {
    Pose pose;
    world->animate(time, pose);
    return pose;
  }

  Folder folder;
  Inputs inputs;
  std::unique_ptr<World> world;

 protected:
  void load_library() { library_ = std::make_unique<Library>(folder.path(), std::vector<Path>(), inputs); }
  void add_effect(const std::string& name, std::string_view manifest, std::string_view glsl) const {
    folder.write("glsl/effects/" + name + "/effect.json", manifest);
    folder.write("glsl/effects/" + name + "/hooks.glsl", glsl);
  }

 private:
  std::unique_ptr<Library> library_;
  ShapeCache shapes_;
};

inline bool close(vec3 a, vec3 b, float tolerance = 1e-3F) { return distance(a, b) < tolerance; }

}  // namespace grotto::test

#define CHECK_REFUSED(keys, cause)               \
  do {                                           \
    const std::string message = refusal(keys);   \
    CHECK_MESSAGE(has(message, cause), message); \
  } while (false)
