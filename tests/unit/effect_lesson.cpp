#include <doctest/doctest.h>

#include "effect/library.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

struct Loaded {
  explicit Loaded(const std::string& steps) {
    folder.write("mist/hooks.glsl", "uniform float depth = 1.0;  // [0, 2] How deep\n\nvoid fog() {}\n");
    folder.write("mist/effect.json",
                 R"({"resources": {"map": {"format": "r8"}}, "how_it_works": [)" + steps + "]}");
    effect = Library(source_dir, {folder.path()}, inputs).at("mist");
  }

  Folder folder;
  Inputs inputs;
  Effect effect;
};

}  // namespace

TEST_CASE("a step names its own textures shortly, other effects' in full, and a function in its source") {
  const Loaded loaded(R"(
      {"title": "Map", "text": "First.", "view": "map", "source": "hooks.glsl#fog", "set": {"depth": 2}},
      {"title": "Depth", "text": "Second.", "view": "scene_depth", "set": {"particles.emitters.size": 1}})");
  CHECK(loaded.inputs.warnings().empty());
  REQUIRE(loaded.effect.lesson.size() == 2);
  CHECK(loaded.effect.lesson[0].view == "mist_map");
  CHECK(loaded.effect.lesson[0].line == 3);
  CHECK(loaded.effect.lesson[1].view == "scene_depth");
}

TEST_CASE("a faulty step is left out with a warning that says where and why") {
  for (const auto& fault :
       std::map<std::string, std::string>{{R"("view": "scene_dept")", "scene_depth"},
                                          {R"("set": {"dept": 1})", R"(unknown parameter "dept")"},
                                          {R"("set": {"depth": 3})", "how_it_works[0].set.depth"},
                                          {R"("set": {"watr.level": 0})", "water"},
                                          {R"("source": "main.comp")", "no such file"},
                                          {R"("source": "hooks.glsl#frog")", R"(unknown function "frog")"},
                                          {R"("veiw": "map")", "view"}}) {
    INFO(fault.first);
    const Loaded loaded(R"({"title": "A", "text": "a", )" + fault.first +
                        R"(}, {"title": "B", "text": "b"})");
    CHECK(loaded.effect.lesson.size() == 1);
    REQUIRE(loaded.inputs.warnings().size() == 1);
    CHECK(has(loaded.inputs.warnings()[0], "effect.json:1"));
    CHECK(has(loaded.inputs.warnings()[0], fault.second));
  }
}
