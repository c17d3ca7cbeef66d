#include "edit_support.h"
#include "tools/spawner.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A floor, and a ramp that rises 30 degrees toward -Z about x = 20.
const std::string yard = R"({
  "shapes": {"floor": {"type": "plane", "size": 16}, "post": {"type": "cylinder", "radius": 0.1}},
  "prefabs": {"crate": {"shape": {"type": "box", "size": 0.5}}},
  "objects": [
    {"name": "floor", "shape": "floor"},
    {"name": "ramp", "shape": "floor", "position": [20, 0, 0], "rotation": [30, 0, 0]}
  ]
}
)";

class Yard : public EditFixture {
 public:
  Yard() {
    start(yard);
    spawner.choices = {{"post", "shape"}};
  }

  Pick ground_at(float x, float z) const {
    return pick(*world, {}, {{x, 50, z}, {0, -1, 0}}).value_or(Pick{});
  }
  void brush_at(float x, float z, float radius) {
    spawner.brush(editor, ground_at(x, z), radius,
                  [&](const Ray& ray, const auto& accept) { return pick(*world, {}, ray, accept); });
    show();
  }
  std::span<const Instance> placed() const { return std::span(world->fixed).subspan(2); }

  Spawner spawner;
};

}  // namespace

TEST_CASE_FIXTURE(Yard, "a click places one line of JSON, upright or square to the surface") {
  spawner.turn = 0;
  spawner.place(editor, ground_at(1, 2));
  CHECK(has(text(),
            "\n    "
            R"({"shape": "post", "position": [1, 0, 2]})"
            "\n"));
  spawner.turn = 180;
  spawner.place(editor, ground_at(20, 0));
  spawner.align = 1;
  spawner.place(editor, ground_at(22, 0));
  show();
  CHECK(close(placed()[1].transform.rotation * vec3(0, 1, 0), {0, 1, 0}));
  CHECK(close(placed()[2].transform.rotation * vec3(0, 1, 0), {0, 0.866, 0.5}, 0.005F));
}

TEST_CASE_FIXTURE(
    Yard, "the brush stays in its circle and on the ground, keeps its spacing and varies what it places") {
  spawner.spacing = 0.8F;
  spawner.scale = {0.5, 2};
  const Pick middle = ground_at(0, 0);
  for (int dab = 0; dab < 5; ++dab) {
    spawner.brush(editor, middle, 3,
                  [&](const Ray& ray, const auto& accept) { return pick(*world, {}, ray, accept); });
    show();
  }
  REQUIRE(placed().size() > 20);
  for (const Instance& post : placed()) {
    const Transform& at = post.transform;
    CHECK((length(at.position) < 3.001F && at.position.y == 0 && at.scale.x >= 0.5F && at.scale.x <= 2));
    const auto crowds = [&](const Instance& other) {
      return distance(other.transform.position, at.position) < 0.799F;
    };
    CHECK(std::ranges::count_if(placed(), crowds) == 1);
  }
  CHECK(placed()[0].transform.scale != placed()[1].transform.scale);
  CHECK(placed()[0].transform.rotation != placed()[1].transform.rotation);
}

TEST_CASE_FIXTURE(Yard, "the brush leaves steep ground bare") {
  spawner.steepest = 25;
  brush_at(20, 0, 2);
  CHECK(placed().empty());
  spawner.steepest = 35;
  brush_at(20, 0, 2);
  CHECK(!placed().empty());
}

TEST_CASE_FIXTURE(Yard, "erasing takes the chosen kinds, never a named object, and follows undo") {
  for (const float x : {0.0F, 1.0F, 6.0F}) spawner.place(editor, ground_at(x, 0));
  spawner.choices = {{"crate", "prefab"}};
  spawner.place(editor, ground_at(0, 1));
  show();
  const std::string before = text();
  CHECK(spawner.erase(editor, vec3(0), 2) == 1);
  spawner.choices.clear();
  CHECK(spawner.erase(editor, vec3(0), 2) == 2);
  show();
  REQUIRE(placed().size() == 1);
  CHECK(placed()[0].transform.position.x == 6);
  editor.undo();
  CHECK(text() == before);
  CHECK(spawner.erase(editor, vec3(0), 10) == 4);
  CHECK(text() == yard);
}

TEST_CASE_FIXTURE(Yard, "an imported prefab is offered, and placing it loads its file once") {
  folder.write("work/prefabs/vase/vase.json", R"({"prefabs": {"vase": {"shape": {"type": "sphere"}}}})");
  folder.write("work/prefabs/notes/notes.json", "not JSON");
  const auto all = list_spawnables(*world->file, target.name, folder.path());
  CHECK(all.front().name == "crate");
  CHECK(std::ranges::count(all, "oak", &Spawnable::name) == 1);
  CHECK(std::ranges::count(all, "fern_frond", &Spawnable::name) == 0);
  CHECK(std::ranges::count(all, "bush", &Spawnable::name) == 1);
  const auto vase = std::ranges::find(all, "vase", &Spawnable::name);
  REQUIRE(vase != all.end());
  spawner.choices = {*vase};
  spawner.place(editor, ground_at(0, 0));
  spawner.place(editor, ground_at(3, 0));
  show();
  CHECK(has(text(), R"("layers": ["prefabs/vase/vase.json"])"));
  CHECK(placed().size() == 2);
  editor.undo();
  CHECK(text() == yard);
}
