#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("a user's effect gets its settings and follows them") {
  const Workshop shop;
  CHECK(shop.color() == vec4(0.25, 0.5, 0, 1));
  shop.rig->set("paint.red=1");
  CHECK(shop.color().r == 1);
}

TEST_CASE("a reload follows includes, and keeps the camera and the sliders") {
  const Workshop shop;
  shop.rig->set("paint.red=1");
  shop.rig->session().camera.fov = 33;
  shop.save("paint/blue.glsl", "#define BLUE 0.75\n");
  CHECK(shop.color() == vec4(1, 0.5, 0.75, 1));
  shop.save("scene.json", R"({"effects": {"paint": {"green": 0}}})");
  CHECK(shop.color() == vec4(1, 0, 0.75, 1));
  CHECK(shop.rig->session().camera.fov == 33);
}

TEST_CASE("a broken file leaves the last good version running, and names its true line until mended") {
  const Workshop shop;
  const Session& session = shop.rig->session();
  shop.save("paint/blue.glsl", "#define BLUE 1.0\n\nfloat oops() { return missing; }\n");
  CHECK(has(session.error(), "paint/blue.glsl:3: "));
  CHECK(shop.color().b == 0);
  shop.save("paint/effect.json", "{\n\"passes\": [}");
  CHECK(has(session.error(), "paint/effect.json:2:"));
  shop.save("paint/effect.json", R"({"passes": [{"stage": "post", "compute": "paint.comp"}]})");
  shop.save("paint/blue.glsl", "#define BLUE 1.0\n");
  CHECK(session.error().empty());
  CHECK(shop.color().b == 1);
}

TEST_CASE("meshes and textures reload") {
  const Workshop shop;
  const std::string face = "vt 0 0\nf 1/1 2/1 3/1\n";
  shop.folder.write("a.obj", "v -9 -9 0\nv 9 -9 0\nv 0 9 0\n" + face);
  shop.folder.write("map.glsl", "vec4 texel(vec2 uv) { return vec4(1.0, 0.0, 0.0, 1.0); }");
  shop.save("scene.json", R"({"objects": [{"shape": "a.obj", "material": {"color_map": "map.glsl"}}]})");
  shop.rig->session().camera = {{0, 0, 5}, {0, 0, 0}};
  shop.color();
  CHECK(shop.rig->texture("gbuffer_albedo").at(8, 8).g == 0);
  CHECK(shop.rig->texture("scene_depth").at(8, 8).r == doctest::Approx(5));
  shop.save("map.glsl", "vec4 texel(vec2 uv) { return vec4(0.0, 1.0, 0.0, 1.0); }");
  shop.save("a.obj", "v -9 -9 2\nv 9 -9 2\nv 0 9 2\n" + face);
  shop.color();
  CHECK(shop.rig->texture("gbuffer_albedo").at(8, 8).g > 0.8);
  CHECK(shop.rig->texture("scene_depth").at(8, 8).r == doctest::Approx(3));
}

TEST_CASE("simulation runs at 60 steps a second however frames fall, and replays from the start") {
  const Workshop shop(R"({"resources": {"steps": {"format": "r32f", "size": [1, 1]}},
                          "passes": [{"stage": "simulate", "compute": "paint.comp", "repeat": 2}]})",
                      R"(layout(local_size_x = 1) in;
                         void main() { imageStore(steps_image, ivec2(0), texelFetch(steps_previous, ivec2(0), 0) + 0.5); })");
  Session& session = shop.rig->session();
  for (const double seconds : {0.001, 0.299, 0.45, 0.25}) {
    session.advance(seconds);
    session.draw();
  }
  CHECK(shop.rig->texture("paint_steps").at(0, 0).r == 60);
  shop.rig->draw(0.5);
  CHECK(shop.rig->texture("paint_steps").at(0, 0).r == 30);
}

TEST_CASE("a replay runs the steps of a pass that a track switches on along the way") {
  const Workshop shop(R"({"resources": {"steps": {"format": "r32f", "size": [1, 1]}},
                          "passes": [{"stage": "simulate", "compute": "paint.comp", "when": "rate > 0"}]})",
                      R"(layout(local_size_x = 1) in;
                         uniform float rate;
                         void main() { imageStore(steps_image, ivec2(0), imageLoad(steps_image, ivec2(0)) + rate); })");
  shop.save(
      "scene.json",
      R"({"effects": {"paint": true}, "tracks": [{"path": "paint.rate", "ease": "step", "keys": [[0, 0], [0.51, 1]]}]})");
  shop.rig->draw(1);
  CHECK(shop.rig->texture("paint_steps").at(0, 0).r == 30);
}

TEST_CASE("a click breaks the object under it") {
  Rig rig(
      R"({"objects": [{"shape": {"type": "sphere"}, "breaks": {"lasts": 0.5}}], "cameras": {"a": {"position": [0, 0, 4], "target": [0, 0, 0]}}})");
  const auto covered = [&](double time) {
    rig.draw(time);
    return share(rig.texture("scene_depth"), [](vec4 depth) { return depth.r < 100; });
  };
  const float whole = covered(0);
  rig.session().click({0.05, 0.5});
  CHECK(covered(1) == whole);
  rig.session().click({0.5, 0.5});
  CHECK(covered(1.1) > whole);
  CHECK(covered(2) == 0);
}

TEST_CASE("a bake runs again only when what it reads changes, and a size past the limit is taken back") {
  const Workshop shop(
      R"({"resources": {"runs": {"bytes": "count * 4"}}, "passes": [{"stage": "bake", "compute": "paint.comp", "threads": 1}]})",
      R"(layout(local_size_x = 1) in;
                         layout(std430) buffer runs { float total; };
                         uniform float used = 1.0;
                         uniform float unused = 1.0;
                         uniform int count = 4;
                         void main() { total += used; })");
  const auto total = [&] {
    shop.rig->session().draw();
    return shop.rig->buffer<float>("paint_runs")[0];
  };
  CHECK(total() == 1);
  shop.rig->set("paint.unused=5");
  CHECK(total() == 1);
  shop.rig->set("paint.used=10");
  CHECK(total() == 11);
  shop.rig->set("paint.count=900000000");
  CHECK(total() == 11);
  CHECK(has(shop.rig->session().error(), "paint_runs would take 3433 MiB, over the limit of 128 MiB"));
  CHECK(shop.rig->session().settings().at("paint.count").number() == 4);
}

TEST_CASE(
    "culling drops what is out of view and simplifies what is far, and draws do not grow with instances") {
  const auto counts = [](int balls, const Camera& camera) {
    Rig rig(
        R"({"effects": {"sunlight": {"shadows": false}}, "scatter": [{"shape": {"type": "sphere", "sides": 32}, "area": {"radius": 5}, "count": )" +
        std::to_string(balls) + "}]}");
    rig.session().camera = camera;
    rig.draw();
    return rig.session().counts();
  };
  const Camera near{{0, 0, 9}, {0, 0, 0}};
  CHECK(counts(200, {{0, 0, 9}, {0, 0, 20}}).triangles == 0);
  CHECK(counts(200, {{0, 0, 90}, {0, 0, 0}}).triangles * 2 < counts(200, near).triangles);
  CHECK(counts(200, near).draws == counts(5, near).draws);
}

TEST_CASE("motion vectors follow a moving object, and every buffer can be viewed") {
  Rig rig(
      R"({"objects": [{"name": "box", "shape": {"type": "box"}}], "cameras": {"a": {"position": [0, 0, 5.5], "target": [0, 0, 0], "fov": 90}},
              "tracks": [{"path": "objects.box.position", "keys": [[0, [0, 0, 0]], [1, [0, 1, 0]]]}]})");
  rig.draw();
  rig.session().advance(0.1);
  rig.session().draw();
  CHECK(rig.at(rig.texture("scene_motion"), {0, 0.1, 0.5}).y ==
        doctest::Approx(-0.01).scale(0).epsilon(0.02));

  const Texels picture = rig.draw();
  for (const BufferInfo& buffer : rig.session().buffers()) {
    if (buffer.format == "buffer" || buffer.name == "display_color") continue;
    INFO(buffer.name);
    rig.session().view.name = buffer.name;
    CHECK(share_changed(picture, rig.draw()) > 0.1);
  }
}

TEST_CASE("anti-aliasing blends an edge that is otherwise hard") {
  const auto in_between = [](const std::vector<std::string>& settings) {
    Rig rig(
        R"({"effects": {"sky": {"brightness": 0}, "sunlight": {"intensity": 0}, "fog": false}, "cameras": {"a": {"position": [0, 0, 3], "target": [0, 0, 0]}},
                "objects": [{"shape": {"type": "box"}, "rotation": [0, 0, 20], "material": {"emission": [1, 1, 1]}}]})",
        settings);
    rig.draw();
    return share(rig.light(), [](vec4 color) { return color.g > 0.1 && color.g < 0.9; });
  };
  CHECK(in_between({}) == 0);
  CHECK(in_between({"antialias.enabled=true", "display.settle_frames=8"}) > 0.005);
}
