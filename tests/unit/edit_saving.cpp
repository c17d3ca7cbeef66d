#include "edit/options.h"
#include "edit_support.h"

namespace grotto::test {
namespace {

const std::string saved_scene = R"({
  "layers": ["parts/yard.json"],
  "effects": {"mist": true, "sparks": {"emitters": ["parts/spark.json"]}},
  "objects": [{"name": "box", "shape": "wedge.obj", "position": [1.10, 0, 1e0], "set": {"roughness": 0.5}}],
  "lights": [{"name": "lamp", "target": [0, -1, 1]}]
}
)";
const std::string yard = R"({"materials": {"clay": {"color": "#c84"}},
 "objects": [{"shape": "../wedge.obj", "material": "clay"}]})";

class Saving : public EditFixture {
 public:
  Saving() {
    folder.write("work/wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("work/parts/yard.json", yard);
    folder.write("work/parts/spark.json", R"({"life": 7})");
  }

  void move_box() {
    editor.set({0, {"objects", 0, "position", 1}}, "0.1");
    show();
  }

  void save_to(const Path& name, bool replace = false) {
    save_as(editor.source(), folder.path() / name, replace);
    target.name = folder.path() / name;
    reload();
  }

  // As another run of the program would find it.
  World& reopened() { return open(target); }
};

}  // namespace

TEST_CASE_FIXTURE(Saving, "saving changes only what was edited, whatever the line ends") {
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : saved_scene) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Path file = start(windows);
  CHECK(save().empty());
  move_box();
  CHECK(save() == std::vector{file});
  CHECK(on_disk("work/scene.json") == replaced(windows, "1.10, 0,", "1.10, 0.1,"));
  CHECK_FALSE(editor.modified());
  editor.undo();
  CHECK(editor.modified());
}

TEST_CASE_FIXTURE(Saving, "each setting is saved where the scene declares it") {
  start(saved_scene);
  const std::map<std::string, std::string> values{{"mist.depth", "0.1"},
                                                  {"waves.speed", "3"},
                                                  {"materials.clay.color", "#102030"},
                                                  {"objects.box.roughness", "1"},
                                                  {"lights.lamp.direction", "1,0,0"},
                                                  {"sparks.emitters.0.rate", "5"}};
  for (const auto& [path, value] : values) slide(path, value);
  CHECK(editor.modified());
  CHECK(save().size() == 2);
  CHECK_FALSE(editor.modified());
  CHECK(has(text(), R"("mist": {"depth": 0.1})"));
  CHECK(on_disk("work/parts/yard.json") == replaced(yard, "#c84", "#102030"));
  CHECK(on_disk("work/parts/spark.json") == R"({"life": 7})");
  reopened();
  for (const auto& [path, value] : values)
    CHECK(setting(path).value() == setting(path).param().parse(value, path));
  CHECK(setting("sparks.emitters.0.life").number() == 7);
  CHECK_FALSE(setting("waves.enabled").on());
}

TEST_CASE_FIXTURE(Saving, "a material that two objects write out alike is saved in both") {
  const std::string twin = R"({"shape": "wedge.obj", "material": {"metallic": 1}})";
  start(R"({"objects": [)" + twin + ", " + twin + "]}");
  slide("materials.#0.metallic", "0.5");
  slide("materials.#0.roughness", "0.25");
  save();
  CHECK(reopened().materials.size() == 1);
  CHECK(value_of(world->fixed[1], "material", "roughness").number.x == 0.25);
}

TEST_CASE_FIXTURE(Saving, "edits of a layer are saved though it has been taken out") {
  start(saved_scene);
  editor.set({1, {"objects", 0, "scale"}}, "3");
  editor.remove({0, {"layers"}});
  show();
  save();
  CHECK(has(on_disk("work/parts/yard.json"), R"("scale": 3)"));
}

TEST_CASE_FIXTURE(Saving, "a demo is saved as a scene that finds Grotto's files") {
  target.name = "demo:ghost";
  reload();
  slide("ghost.amount", "0.5");
  CHECK(has(error_of([&] { save(); }), "no file"));
  save_to("mine/ghost.json");
  CHECK(has(on_disk("mine/ghost.json"), R"("../scenes/parts/stage.json")"));
  reopened();
  CHECK(setting("ghost.amount").number() == 0.5F);
}

TEST_CASE_FIXTURE(Saving, "a slider can be undone after it is saved") {
  start(saved_scene);
  slide("mist.depth", "2");
  slide("mist.depth", "3");
  save();
  editor.undo();
  show();
  CHECK(setting("mist.depth").number() == 2);
}

TEST_CASE_FIXTURE(Saving, "a setting that no scene can hold is named") {
  start(saved_scene);
  slide("materials.default.metallic", "1");
  CHECK(editor.write_settings() == std::vector<std::string>{"materials.default.metallic"});
}

TEST_CASE_FIXTURE(Saving, "a scene with comments goes to Save As, which keeps them") {
  start("// mine\n" + saved_scene);
  move_box();
  CHECK(has(error_of([&] { save(); }), "scene.json has comments"));
  save_to("work/copy.json");
  CHECK(on_disk("work/scene.json") == "// mine\n" + saved_scene);
  CHECK(on_disk("work/copy.json") == "// mine\n" + replaced(saved_scene, "1.10, 0,", "1.10, 0.1,"));
  editor.undo();
  CHECK(save().size() == 1);
}

TEST_CASE_FIXTURE(Saving, "a newer file is never written over") {
  start(saved_scene);
  move_box();
  const std::string newer = replaced(saved_scene, "true", "false");
  folder.write("work/scene.json", newer);
  SUBCASE("before the reload") {}
  SUBCASE("after it") { reload(); }
  CHECK(has(error_of([&] { save(); }), "has changed on disk"));
  CHECK(has(error_of([&] { save_to("work/scene.json"); }), "exists"));
  CHECK(has(error_of([&] { save_to("work/parts/yard.json", true); }), "as a layer"));
  CHECK(on_disk("work/scene.json") == newer);
  CHECK(editor.modified());
}

TEST_CASE_FIXTURE(Saving, "Save As keeps paths working, and copies an edited layer") {
  start(saved_scene);
  editor.remove({0, {"objects", 0}});
  show();
  editor.set({1, {"objects", 0, "scale"}}, "3");
  show();
  save_to("far/away/mine.json");
  CHECK(on_disk("work/parts/yard.json") == yard);
  CHECK(has(on_disk("far/away/mine.json"), R"("layers": ["mine-layers/yard.json"])"));
  CHECK_FALSE(editor.modified());
  // What undo brings back has moved too.
  editor.undo();
  editor.undo();
  save();
  REQUIRE(reopened().fixed.size() == 2);
  CHECK(world->fixed[0].transform.scale == vec3(1));
  CHECK(setting("sparks.emitters.0.life").number() == 7);
}

TEST_CASE("options persist, and leave the rest of their file alone") {
  const Folder folder;
  const Path file =
      folder.write("options.json", "{\n  // mine\n  \"turn_step\": 5,\n  \"look_speed\": 99\n}\n");
  Options options(file);
  CHECK(options["turn_step"].number() == 5);
  REQUIRE(options.problems().size() == 1);
  CHECK(has(options.problems()[0], "options.json:4"));
  options.set(options["vsync"], Value::of(0));
  CHECK(options.save().empty());
  CHECK(Inputs().bytes(file) ==
        "{\n  // mine\n  \"turn_step\": 5,\n  \"look_speed\": 99,\n  \"vsync\": false\n}\n");
}

TEST_CASE("a damaged options file is reported and kept") {
  const Folder folder;
  const Path file = folder.write("options.json", R"({"vsync": fal)");
  Options options(file);
  CHECK(has(options.problems().at(0), "options.json:1"));
  options.set(options["turn_step"], Value::of(5));
  CHECK(has(options.save(), "options.json.damaged"));
  CHECK(Inputs().bytes(file.string() + ".damaged") == R"({"vsync": fal)");
  CHECK(Options(file)["turn_step"].number() == 5);
}

}  // namespace grotto::test
