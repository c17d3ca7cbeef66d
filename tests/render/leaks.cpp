#include <fmt/core.h>
#include <glad/gl.h>
#include <malloc.h>

#include "gl/context.h"
#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// GROTTO_SOAK=1 runs a day's worth.
int rounds(int usual, int soak) { return std::getenv("GROTTO_SOAK") != nullptr ? soak : usual; }

struct Usage {
  int gl_objects = 0;
  int64_t heap_bytes = 0;  // a software renderer's textures and buffers are among these

  static Usage now() {
    constexpr GLuint highest_name = 200'000;
    gl::finish();
    Usage usage;
    for (const auto exists : {glIsBuffer, glIsTexture, glIsSampler, glIsFramebuffer, glIsVertexArray,
                              glIsQuery, glIsShader, glIsProgram}) {
      for (GLuint name = 1; name < highest_name; ++name) usage.gl_objects += exists(name);
    }
    const struct mallinfo2 heap = mallinfo2();
    usage.heap_bytes = static_cast<int64_t>(heap.uordblks + heap.hblkhd);
    return usage;
  }
};

// The first rounds fill what is meant to stay.
void check_no_growth(int warm_up, int count, int64_t noise_bytes, const std::function<void(int)>& round) {
  for (int i = 0; i < warm_up; ++i) round(i);
  const Usage before = Usage::now();
  for (int i = warm_up; i < warm_up + count; ++i) round(i);
  const Usage after = Usage::now();
  MESSAGE(fmt::format("{} rounds: {} to {} GL objects, {} to {} KiB", count, before.gl_objects,
                      after.gl_objects, before.heap_bytes >> 10, after.heap_bytes >> 10));
  CHECK(after.gl_objects == before.gl_objects);
  CHECK(after.heap_bytes - before.heap_bytes < noise_bytes);
}

// A shader, a mesh and a texture that no earlier version had. Each is large enough to show if it is kept.
void save_version(const Workshop& shop, int version, const std::string& blue) {
  constexpr int side = 256;
  shop.folder.write("paint/blue.glsl", fmt::format("#define BLUE ({} * {}.0)\n", blue, version));
  const std::string map = fmt::format("map{}.png", version);
  save_png(shop.folder.path() / map,
           {side, side, Image::Depth::Bits8, std::vector<uint8_t>(size_t{4} * side * side, 200)});
  shop.folder.write("scene.json", fmt::format(R"({{"effects": {{"paint": true}}, "objects": [{{
      "shape": {{"type": "sphere", "sides": 48, "radius": 1.{:04}}}, "material": {{"color_map": "{}"}}}}]}})",
                                              version, map));
}

}  // namespace

TEST_CASE("saving new versions leaks nothing") {
  const Workshop shop;
  Session& session = shop.rig->session();
  session.time_passes(true);
  check_no_growth(3, rounds(8, 1000), 1 << 20, [&](int version) {
    save_version(shop, version, "0.5");
    session.reload();
    CHECK(shop.color().b == 0.5F * static_cast<float>(version));
    session.take_times();
  });
}

TEST_CASE("saving broken versions leaks nothing") {
  const Workshop shop;
  check_no_growth(2, rounds(8, 200), 1 << 20, [&](int version) {
    save_version(shop, version, "oops");
    shop.rig->session().reload();
    CHECK(has(shop.rig->session().error(), "oops"));
    CHECK(shop.color().b == 0);
  });
}

TEST_CASE("switching scenes leaks nothing") {
  const Folder folder;
  const std::array scenes{
      folder.write("box.json", R"({"objects": [{"shape": {"type": "box"}, "breaks": {"at": 0}}]})"),
      folder.write("sparks.json", R"({"effects": {"bloom": true, "particles": {"emitters": [{}]}}})")};
  make_context_current();
  // Mesa 26 alone moves by up to 2 MB here. A scene that stayed would be more than that in each round.
  check_no_growth(4, rounds(4, 200), 4 << 20, [&](int round) {
    Rig rig(scenes[round % 2], {"quality=low"}, ivec2(16));
    CHECK(brightness(mean(rig.draw(0.05))) > 0);
  });
}
