#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Adds this step's 1 / divisor to a texture and to a buffer, and keeps both.
const std::string counting_manifest = R"({
  "resources": {"total": {"format": "r32f", "size": [1, 1]}, "sum": {"bytes": 4}},
  "passes": [{"stage": "simulate", "compute": "paint.comp"}]})";
const std::string counting_code = R"(layout(local_size_x = 1) in;
layout(std430) buffer sum { float in_buffer; };
uniform vec2 divisor = vec2(1.0, 1.0);  // [0, 1]
void main() {
  imageStore(total_image, ivec2(0), imageLoad(total_image, ivec2(0)) + 1.0 / divisor.x + BLUE);
  in_buffer += 1.0 / divisor.y;
})";

vec2 counts(const Workshop& shop) {
  return {shop.rig->texture("paint_total").at(0, 0).r, shop.rig->buffer<float>("paint_sum")[0]};
}

void step(const Workshop& shop) {
  shop.rig->session().advance(1.0 / steps_per_second);
  shop.rig->session().draw();
}

void poll(const Workshop& shop, int times) {
  for (int i = 0; i < times; ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(26));
    shop.rig->session().poll_files();
  }
}

}  // namespace

TEST_CASE("whichever file is deleted or spoilt, the picture goes on, and putting the file back recovers") {
  const Workshop shop(R"({"passes": [{"stage": "display", "compute": "paint.comp"}]})",
                      R"(layout(local_size_x = 8) in;
                         uniform float red = 0.0;  // [0, 1]
                         void main() { imageStore(display_color_image, ivec2(gl_GlobalInvocationID.x, 0), vec4(red, 0.0, BLUE, 1.0)); })");
  Session& session = shop.rig->session();
  shop.folder.write("a.obj", "mtllib a.mtl\nusemtl m\nv -9 -9 0\nv 9 -9 0\nv 0 9 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  shop.folder.write("a.mtl", "newmtl m\nmap_Kd a.png\n");
  save_png(shop.folder.path() / "a.png", {1, 1, Image::Depth::Bits8, {0, 200, 0, 255}});
  shop.folder.write("layer.json", R"({"objects": [{"shape": "a.obj"}]})");
  shop.save("scene.json", R"({"layers": ["layer.json"], "effects": {"paint": true}})");
  session.camera = {{0, 0, 5}, {0, 0, 0}};
  shop.rig->set("paint.red=1");
  const Texels good = shop.rig->draw();

  const Folder elsewhere;
  for (const std::string name : {"scene.json", "layer.json", "a.obj", "a.mtl", "a.png", "paint/paint.comp",
                                 "paint/blue.glsl", "paint/effect.json", "paint"}) {
    INFO(name);
    const Path file = shop.folder.path() / name;
    Texels last = good;
    const auto check_goes_on = [&] {
      CHECK((!session.error().empty() || !session.warnings().empty()));
      const Texels picture = shop.rig->draw();
      CHECK(picture.at(0, 0) == good.at(0, 0));
      if (!session.error().empty()) CHECK(share_changed(last, picture) == 0);
      last = picture;
    };
    shop.change([&] { rename(file, elsewhere.path() / "kept"); });
    check_goes_on();
    shop.folder.write(name, "{\x89 half a sav");
    session.reload();
    check_goes_on();
    remove(file);
    session.reload();
    shop.change([&] { rename(elsewhere.path() / "kept", file); });
    CHECK(session.error() == "");
    CHECK(session.warnings().empty());
    CHECK(share_changed(good, shop.rig->draw()) == 0);
  }
}

TEST_CASE("an include that only a failed compile has read is watched, even before it exists") {
  const Workshop shop;
  const Session& session = shop.rig->session();
  shop.save("paint/blue.glsl", "#include \"new.glsl\"\n");
  CHECK(has(session.error(), "paint/blue.glsl:1: "));
  shop.save("paint/new.glsl", "#define BLUE 1.0\n\nfloat oops() { return missing; }\n");
  CHECK(has(session.error(), "paint/new.glsl:3: "));
  shop.save("paint/new.glsl",
            "\xEF\xBB\xBF// caf\xC3\xA9, in C:\\\r\n#define\xC2\xA0"
            "BLUE 1.0\r\n");
  CHECK(session.error() == "");
  CHECK(shop.color().b == 1);
}

TEST_CASE(
    "an effect that the user switched on keeps running when its folder goes, until it is switched off") {
  const Workshop shop;
  const Session& session = shop.rig->session();
  shop.save("scene.json", "{}");
  shop.rig->set("paint.enabled=true");
  shop.color();
  shop.change([&] { remove_all(shop.folder.path() / "paint"); });
  CHECK(has(session.error(), "paint: this effect is gone"));
  CHECK(shop.color() == vec4(0.25, 0.5, 0, 1));
  shop.rig->set("paint.enabled=false");
  shop.color();
  CHECK(shop.watch_until([&] { return session.error().empty(); }));
}

TEST_CASE("a track that switches on a broken shader is held where it last worked") {
  const Workshop shop;
  Session& session = shop.rig->session();
  shop.folder.write("paint/blue.glsl", "#define BLUE oops\n");
  shop.save("scene.json", R"({"effects": {"paint": true},
                              "tracks": [{"path": "paint.enabled", "keys": [[0, false], [1, true]]}]})");
  REQUIRE(session.error() == "");
  session.advance(2);
  CHECK_NOTHROW(session.draw());
  CHECK(has(session.error(), "paint.comp:"));
  shop.save("paint/blue.glsl", "#define BLUE 1.0\n");
  CHECK(shop.color(2).b == 1);
}

TEST_CASE("state that a slider or a shader made infinite starts afresh, and healthy state is kept") {
  const Workshop shop(counting_manifest, counting_code);
  step(shop);
  shop.save("paint/blue.glsl", "#define BLUE (0.0)\n");
  poll(shop, 12);
  CHECK(counts(shop) == vec2(1));

  const auto check_recovers = [&] {
    CHECK(shop.watch_until([&] { return counts(shop) == vec2(0); }));
    step(shop);
    CHECK(counts(shop) == vec2(1));
  };
  for (const std::string divisor : {"0,1", "1,0"}) {
    shop.rig->set("paint.divisor=" + divisor);
    step(shop);
    poll(shop, 1);
    CHECK(std::isinf(counts(shop).x + counts(shop).y));
    shop.rig->set("paint.divisor=1,1");
    check_recovers();
  }
  shop.save("paint/blue.glsl", "#define BLUE uintBitsToFloat(0x7FC00000u + frame.step)\n");
  step(shop);
  CHECK(std::isnan(counts(shop).x));
  shop.save("paint/blue.glsl", "#define BLUE 0.0\n");
  check_recovers();
}

TEST_CASE("a NaN in the picture leaves the anti-aliasing history as soon as it stops") {
  const Workshop shop(R"({"passes": [{"stage": "forward", "order": 1000, "compute": "paint.comp"}]})",
                      R"(layout(local_size_x = 8, local_size_y = 8) in;
                         uniform vec2 ratio = vec2(1.0, 1.0);
                         void main() { imageStore(scene_color_image, ivec2(gl_GlobalInvocationID.xy), vec4(ratio.x / ratio.y)); })");
  shop.rig->set("antialias.enabled=true");
  const Texels good = shop.rig->draw();
  for (const std::string ratio : {"0,0", "1,0", "-1e9,1e-9", "1e9,1e-9"}) {
    INFO(ratio);
    shop.rig->set("paint.ratio=" + ratio);
    step(shop);
    shop.rig->set("paint.ratio=1,1");
    step(shop);
    CHECK(share_changed(good, shop.rig->texture("display_color")) == 0);
  }
}

TEST_CASE("a typed path that is no picture is taken back") {
  const Workshop shop(R"({"passes": [{"stage": "post", "compute": "paint.comp"}]})",
                      R"(layout(local_size_x = 8, local_size_y = 8) in;
                         uniform sampler2D map;
                         void main() { imageStore(scene_color_image, ivec2(gl_GlobalInvocationID.xy), textureLod(map, vec2(0.5), 0.0)); })");
  for (const Path& path : {shop.folder.path(), shop.folder.path() / "scene.json", Path("/dev/zero")}) {
    shop.rig->set("paint.map=" + path.string());
    step(shop);
    CHECK(has(shop.rig->session().error(), path.string()));
    CHECK(shop.rig->light().at(8, 8) == vec4(1));
  }
}

TEST_CASE("a picture of no size is one pixel, and the next size is as good as the first") {
  Rig rig(R"({"objects": [{"shape": {"type": "box"}}]})", {"antialias.enabled=true"}, {32, 18});
  const Texels first = rig.draw();
  for (const ivec2& size : {ivec2(0), ivec2(1, 300), ivec2(300, 1), ivec2(7, 5)}) {
    rig.session().resize(size);
    CHECK(ivec2(rig.draw().size) == glm::max(size, 1));
    CHECK(all_finite(rig.light()));
    rig.session().click({1, 1});
  }
  rig.session().resize({32, 18});
  CHECK(share_changed(first, rig.draw()) == 0);
}
