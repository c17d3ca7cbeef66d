#pragma once

#include <thread>

#include "rig.h"

namespace grotto::test {

// By then one float counts seconds in sixteenths: it would stand still for three frames out of four.
constexpr double week = 7 * 24 * 3600;

inline const std::string flat_color = R"(layout(local_size_x = 8, local_size_y = 8) in;
uniform float red = 0.25;  // [0, 1] How red
uniform float green = 0.5;  // [0, 1] How green
void main() { imageStore(scene_color_image, ivec2(gl_GlobalInvocationID.xy), vec4(red, green, BLUE, 1.0)); }
)";

// A user's folder with one post effect, "paint", whose blue comes from an included file.
struct Workshop {
  Folder folder;
  std::unique_ptr<Rig> rig;

  explicit Workshop(
      const std::string& manifest = R"({"passes": [{"stage": "post", "compute": "paint.comp"}]})",
      const std::string& code = flat_color) {
    folder.write("paint/effect.json", manifest);
    folder.write("paint/blue.glsl", "#define BLUE 0.0\n");
    folder.write("paint/paint.comp", "#include \"blue.glsl\"\n" + code);
    const Path scene = folder.write("scene.json", R"({"effects": {"paint": true}})");
    rig = std::make_unique<Rig>(scene, std::vector<std::string>(), ivec2(16), std::vector{folder.path()});
  }

  vec4 color(double time = 0) const {
    rig->draw(time);
    return rig->light().at(8, 8);
  }

  // Watches the files as the window does, and returns whether `done` came true.
  bool watch_until(const std::function<bool()>& done) const {
    for (int tries = 0; tries < 2000 && !done(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      rig->session().poll_files();
    }
    return done();
  }

  // Waits for the reload, or for its refusal.
  void change(const std::function<void()>& files) const {
    const auto state = [&] { return std::pair(rig->session().generation(), rig->session().error()); };
    const auto before = state();
    files();
    watch_until([&] { return state() != before; });
  }

  void save(const std::string& file, const std::string& content) const {
    change([&] { folder.write(file, content); });
  }
};

}  // namespace grotto::test
