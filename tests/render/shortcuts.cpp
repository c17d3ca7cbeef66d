// What the renderer skips or keeps to save time must not change the picture.
#include <utility>

#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("a parameter that starts at 0 takes effect once it is raised, and stops when it is lowered") {
  const Workshop shop(R"({"passes": [{"stage": "post", "compute": "paint.comp"}]})", R"(
      layout(local_size_x = 8, local_size_y = 8) in;
      uniform float red = 0.0;  // [0, 1]
      void main() { imageStore(scene_color_image, ivec2(gl_GlobalInvocationID.xy), vec4(red_set ? 1.0 : 0.5)); })");
  CHECK(shop.color().r == 0.5F);
  shop.rig->set("paint.red=0.1");
  CHECK(shop.color().r == 1);
  shop.rig->set("paint.red=0");
  CHECK(shop.color().r == 0.5F);
}

TEST_CASE("columns reach every pixel once, at any size") {
  const Workshop shop(R"({"resources": {"visits": {"format": "r32ui"}},
                          "passes": [{"stage": "post", "compute": "paint.comp", "columns": true, "clear": ["visits"]}]})",
                      R"(#include "lib/columns.glsl"
      COLUMN_GROUPS;
      void visit(ivec2 pixel, uint mark) { imageAtomicAdd(visits_image, pixel, mark); }
      void main() { SPLIT_PIXELS(ivec2(frame.size), pixel, (pixel.x + pixel.y) % 3 == 0, visit(pixel, 1u), visit(pixel, 10u)) })");
  for (const ivec2& size : {ivec2(1, 1), ivec2(70, 17), ivec2(3, 48), ivec2(65, 63)}) {
    shop.rig->session().resize(size);
    shop.rig->draw();
    const Texels visits = shop.rig->texture("paint_visits");
    int wrong = 0;
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x)
        wrong += visits.at(x, y).r == ((x + y) % 3 == 0 ? 1.0F : 10.0F) ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("a lamp's shadow is right when the camera turns to it") {
  const std::string scene = R"({"effects": {"sunlight": {"intensity": 0}},
    "objects": [{"shape": {"type": "plane", "size": 30}}, {"shape": {"type": "box"}, "position": [2, 1, -6], "spin": 50}],
    "lights": [{"position": [0, 2, -6], "intensity": 30, "range": 7, "shadows": true}],
    "cameras": {"main": {"position": [0, 4, 3], "target": [2, 0, -6]}}})";
  const Texels facing = Rig(scene).draw(1);
  Rig rig(scene);
  const Camera toward = std::exchange(rig.session().camera, {{0, 4, 3}, {0, 4, 9}});
  rig.draw(0.5);
  rig.session().camera = toward;
  CHECK(share_changed(facing, rig.draw(1)) == 0);
}

TEST_CASE("stored programs draw the same picture, and damaged ones are compiled again") {
  const Folder cache;
  make_context_current();  // so that the driver's own cache stays where it is
  setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
  const auto draw = [] { return Rig(R"({"objects": [{"shape": {"type": "box"}}]})").draw(); };
  const auto stored = [] {
    std::map<Path, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(cache_folder() / "programs"))
      files[entry] = Inputs().bytes(entry);
    return files;
  };
  const Texels compiled = draw();
  const auto good = stored();
  REQUIRE(good.size() > 5);
  CHECK(share_changed(compiled, draw(), 0) == 0);

  for (const auto& [file, bytes] : good) write_file(file, bytes.substr(0, bytes.size() / 2));
  CHECK(share_changed(compiled, draw(), 0) == 0);
  for (const auto& [file, bytes] : stored()) CHECK(bytes.size() > good.at(file).size() / 2);
}
