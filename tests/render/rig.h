#pragma once

#include <doctest/doctest.h>

#include <cstring>
#include <functional>

#include "app/session.h"
#include "support.h"

namespace grotto::test {

// A small running scene. It is drawn once, with no anti-aliasing, unless `settings` say otherwise, and fails
// the test if the driver reports an error.
class Rig {
 public:
  // `scene` is a target, or a scene's JSON. `settings` are as for --set.
  explicit Rig(const std::string& scene, const std::vector<std::string>& settings = {},
               ivec2 size = {160, 90}, const std::vector<Path>& effect_folders = {});
  ~Rig();

  Session& session() { return *session_; }
  void set(const std::string& assignment) { session_->settings().assign(assignment); }
  // Replays the simulation up to `time` and draws. Returns the finished picture, in sRGB from 0 to 1.
  Texels draw(double time = 0);
  // Linear light, before tone mapping, of the last `draw`.
  Texels light() { return texture("scene_color"); }
  Texels texture(const std::string& name, int level = 0) { return session_->read_texture(name, level); }
  template <class T>
  std::vector<T> buffer(const std::string& name) {
    const std::vector<std::byte> bytes = session_->read_buffer(name);
    std::vector<T> items(bytes.size() / sizeof(T));
    std::memcpy(static_cast<void*>(items.data()), bytes.data(), items.size() * sizeof(T));
    return items;
  }
  // Where a point of the world is in the picture.
  ivec2 pixel_of(vec3 position) const;
  vec4 at(const Texels& picture, vec3 position) const;

 private:
  Folder folder_;
  std::unique_ptr<Session> session_;
};

void make_context_current();

float brightness(vec4 color);
vec4 mean(const Texels& texels);
// The share of texels that pass the test.
float share(const Texels& texels, const std::function<bool(vec4)>& test);
// The share of texels where some colour channel differs by more than `tolerance`.
float share_changed(const Texels& a, const Texels& b, float tolerance = 5.0F / 255);
bool all_finite(const Texels& texels);

}  // namespace grotto::test
