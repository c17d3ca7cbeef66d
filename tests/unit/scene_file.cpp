#include <fmt/core.h>

#include "scene_support.h"

namespace grotto::test {

TEST_CASE_FIXTURE(SceneFixture, "an empty scene has a camera and no tour") {
  load(R"("$schema": "x", "version": 1)");
  CHECK(world->title == "scene");
  REQUIRE(world->cameras.size() == 1);
  CHECK(world->tour_length() == 0);
  CHECK(world->tour_camera(3) == world->cameras[0].second);
}

TEST_CASE_FIXTURE(SceneFixture, "mistakes name their place and the nearest valid name") {
  CHECK_REFUSED(R"("version": 2, "novelty": 1)", "this scene has version 2");
  CHECK_REFUSED(R"("objets": [])", R"(did you mean "objects")");
  CHECK_REFUSED("\n\"objects\": [{}, {\"positon\": [0, 0, 0]}]",
                "scene.json:2: objects[1].positon: unknown key");
  CHECK_REFUSED(R"("shapes": {"rock": {"type": "box"}}, "objects": [{"shape": "rok"}])", R"(mean "rock")");
  CHECK_REFUSED(R"("effects": {"wave": true})", R"(mean "waves")");
  CHECK_REFUSED(R"("effects": {"waves": {"sped": 1}})", R"(mean "speed")");
  CHECK_REFUSED(R"("effects": {"waves": {"preset": "icy"}})", R"(mean "ice")");
  CHECK_REFUSED(R"("effects": {"material": false})", "cannot be off");
  CHECK_REFUSED(R"("objects": [{"name": "a"}, {"name": "a"}])", "two objects");
  CHECK_REFUSED(R"("layers": ["gone.json"])", "there is no file");
}

TEST_CASE_FIXTURE(SceneFixture, "layers merge, and one reached twice counts once") {
  folder.write("base.json", R"({"shapes": {"s": {"type": "box"}}, "objects": [{"shape": "s"}],
    "effects": {"waves": {"speed": 3, "level": 2}}, "cameras": {"far": {}, "near": {"fov": 20}}})");
  folder.write("sub/more.json", R"({"layers": ["../base.json"]})");
  load(R"("layers": ["base.json", "sub/more.json"], "shapes": {"s": {"type": "box", "size": 4}},
    "objects": [{"shape": "s"}], "effects": {"waves": {"speed": 5}}, "cameras": {"near": {"fov": 30}})");
  CHECK(world->fixed.size() == 2);
  CHECK(close(world->bounds.size(), vec3(4)));
  CHECK(setting("waves.speed").number() == 5);
  CHECK(setting("waves.level").number() == 2);
  REQUIRE(world->cameras.size() == 2);
  CHECK(world->cameras[0].second.fov == 30);
  CHECK(inputs.stamps().contains(folder.path() / "sub/more.json"));
}

TEST_CASE_FIXTURE(SceneFixture, "layers cannot loop or nest without end") {
  folder.write("loop.json", R"({"layers": ["scene.json"]})");
  CHECK_REFUSED(R"("layers": ["loop.json"])", "cycle");
  for (int i = 0; i < 20; ++i)
    folder.write(fmt::format("{}.json", i), fmt::format(R"({{"layers": "{}.json"}})", i + 1));
  CHECK_REFUSED(R"("layers": ["0.json"])", "nest over 16");
}

TEST_CASE_FIXTURE(SceneFixture, "naming an effect switches on it and its needs") {
  load(R"("effects": {"waves": {"level": 4, "preset": "ice"}})");
  CHECK(setting("waves.enabled").on());
  CHECK(setting("mist.enabled").on());
  CHECK_FALSE(setting("sparks.enabled").on());
  CHECK(setting("waves.speed").number() == 0);
  CHECK(setting("waves.level").number() == 4);
  load(R"("effects": {"waves": true, "mist": false})");
  CHECK_FALSE(setting("mist.enabled").on());
  load(R"("effects": {"waves": {"enabled": false}})");
  CHECK_FALSE(setting("mist.enabled").on());
}

TEST_CASE_FIXTURE(SceneFixture, "list items come from presets and files") {
  folder.write("smoke.json", R"({"rate": 7})");
  load(R"("effects": {"sparks": {"emitters": [{"life": 9, "preset": "fire"}, "smoke.json"]}})");
  CHECK(setting("sparks.emitters.0.rate").number() == 50);
  CHECK(setting("sparks.emitters.0.life").number() == 9);
  CHECK(setting("sparks.emitters.1.rate").number() == 7);
}

TEST_CASE_FIXTURE(SceneFixture, "model and points parameters are checked against the scene") {
  const std::string things = R"("splines": {"path": [[0, 0], [1, 0]]},
    "prefabs": {"pair": {"objects": [{"shape": {"type": "box"}}, {"shape": {"type": "box"}, "spin": 9}]}},)";
  load(things + R"("effects": {"sparks": {"model": "pair", "places": "path"}})");
  REQUIRE(world->models.size() == 1);
  CHECK(world->models[0].pieces.size() == 2);
  CHECK(world->meshes.size() == 1);
  CHECK(world->fixed.size() + world->moving.size() == 0);
  CHECK_REFUSED(things + R"("effects": {"sparks": {"model": "pear"}})", R"(mean "pair")");
  CHECK_REFUSED(things + R"("effects": {"sparks": {"places": "bath"}})", R"(mean "path")");
}

TEST_CASE_FIXTURE(SceneFixture, "targets are found by name, and broken scenes stay in the list") {
  folder.write("scenes/lake.json", R"({"title": "The lake"})");
  folder.write("scenes/ruin.json", "{");
  folder.write("scenes/bench/load.json", "{}");
  CHECK(open({"lake"}).title == "The lake");
  CHECK(open({"bench/load"}).name == "bench/load");
  CHECK(has(error_of([&] { open({"lace"}); }), R"(mean "lake")"));
  const auto scenes = list_scenes(folder.path());
  REQUIRE(scenes.size() == 2);
  CHECK(scenes[0].title == "The lake");
  CHECK(has(scenes[1].description, "ruin.json"));
}

TEST_CASE_FIXTURE(SceneFixture, "a demo is its own scene, or else the stage") {
  open({"demo:ghost"});
  CHECK(material_of(world->fixed.front()).blend == MaterialBlend::Opaque);
  CHECK(material_of(world->fixed.back()).blend == MaterialBlend::Additive);
  folder.write("glsl/effects/waves/demo.json", R"({"title": "Surf"})");
  CHECK(open({"demo:waves"}).title == "Surf");
  CHECK(setting("waves.enabled").on());
}

TEST_CASE_FIXTURE(SceneFixture, "an OBJ file is scaled and stood on the stage") {
  const Path file = folder.write("a \"big\" one.OBJ", "v 100 50 0\nv 300 50 0\nv 200 150 0\nf 1 2 3\n");
  const Instance& model = open({file, {"ghost"}}).fixed.back();
  CHECK(close(model.transform * vec3(100, 50, 0), {-1, 0, 0}, 0.01F));
  CHECK(close(model.transform * vec3(200, 150, 0), {0, 1, 0}, 0.01F));
  CHECK(material_of(model).stack.back()->name == "ghost");
  CHECK(has(error_of([&] { open({file, {"waves"}}); }), "not a material effect"));
}

TEST_CASE_FIXTURE(SceneFixture, "a scene with no camera is framed") {
  load(R"("objects": [{"shape": {"type": "box", "size": 10}, "position": [50, 0, 0]}])");
  const Camera& camera = world->cameras[0].second;
  CHECK(close(camera.target, {50, 0, 0}));
  CHECK(distance(camera.position, camera.target) > 15);
}

}  // namespace grotto::test
