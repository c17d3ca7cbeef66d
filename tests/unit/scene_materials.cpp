#include "scene_support.h"

namespace grotto::test {
namespace {

const std::string reeds = R"(
  "materials": {"reed": {"roughness": 0.25, "effects": ["bend"], "bend.strength": 2}, "unused": {"colr": 1},
                "glass": {"opacity": 0.5, "shadow": "none", "tags": "hidden"}},
  "shapes": {"reed": {"type": "box", "material": "reed"}, "unused": {"type": "nonsense"}},)";

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "a material stacks effects and inherits the values that it does not give") {
  const Instance& reed = load(reeds + R"("objects": [{"shape": "reed"}])").fixed[0];
  REQUIRE(world->materials.size() == 1);
  CHECK(material_of(reed).stack[0]->name == "material");
  CHECK(material_of(reed).two_sided);
  CHECK(setting("bend.enabled").on());
  CHECK(value_of(reed, "bend", "strength").number.x == 2);
  world->settings.assign("material.metallic=1");
  world->settings.assign("materials.reed.bend.strength=3");
  CHECK(value_of(reed, "material", "metallic").number.x == 1);
  CHECK(value_of(reed, "bend", "strength").number.x == 3);
}

TEST_CASE_FIXTURE(SceneFixture, "an object's own values leave others alone, and equal ones are shared") {
  const auto& fixed = load(reeds + R"("objects": [{"shape": "reed"},
    {"shape": "reed", "set": {"bend.strength": 5}}, {"shape": "reed", "set": {"bend.strength": 5}},
    {"shape": "reed", "set": {"bend.strength": 5}, "name": "tall"}])")
                          .fixed;
  CHECK(world->materials.size() == 3);
  CHECK(fixed[1].material == fixed[2].material);
  world->settings.assign("objects.tall.bend.strength=9");
  world->settings.assign("materials.reed.roughness=1");
  CHECK(value_of(fixed[0], "bend", "strength").number.x == 2);
  CHECK(value_of(fixed[1], "bend", "strength").number.x == 5);
  CHECK(value_of(fixed[3], "bend", "strength").number.x == 9);
  CHECK(value_of(fixed[3], "material", "roughness").number.x == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "a placement replaces materials and adds tags inside a prefab") {
  load(reeds + R"("prefabs": {"p": {"shape": "reed"}},
    "objects": [{"prefab": "p", "materials": {"reed": "glass"}, "tags": ["mine"]}])");
  const Material& glass = material_of(world->fixed[0]);
  CHECK(glass.blend == MaterialBlend::Alpha);
  CHECK(glass.shadow == Material::Shadow::None);
  CHECK(glass.tags == (tag("hidden") | tag("mine")));
}

TEST_CASE_FIXTURE(SceneFixture, "keys that match nothing are refused") {
  CHECK_REFUSED(reeds + R"("objects": [{"shape": "reed", "material": "unused"}])", R"(mean "color")");
  CHECK_REFUSED(reeds + R"("objects": [{"shape": "reed", "set": {"ghost.amount": 1}}])", R"(needs "ghost")");
  CHECK_REFUSED(reeds + R"("objects": [{"shape": "reed", "set": {"bend.strenth": 1}}])", "bend.strength");
  CHECK_REFUSED(reeds + R"("objects": [{"shape": "reed", "materials": {"red": "glass"}}])", R"(mean "reed")");
  CHECK_REFUSED(reeds + R"("objects": [{"shape": "reed", "effects": ["waves"]}])", "not a material effect");
}

TEST_CASE_FIXTURE(SceneFixture, "a shape that names no defined material warns") {
  load(reeds + R"("objects": [{"shape": {"type": "box", "material": "read"}}])");
  REQUIRE(inputs.warnings().size() == 1);
  CHECK(has(inputs.warnings()[0], R"(mean "reed")"));
}

TEST_CASE_FIXTURE(SceneFixture, "MTL materials of one name in two files stay apart") {
  const std::string triangle = "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl paint\nf 1 2 3\n";
  folder.write("a.obj", "mtllib a.mtl" + triangle);
  folder.write("b.obj", "mtllib b.mtl" + triangle);
  folder.write("a.mtl", "newmtl paint\nKd 1 0 0\nd 0.5\n");
  folder.write("b.mtl", "newmtl paint\nKd 0 1 0\nmap_d mask.png\n");
  folder.write("mask.png", "");
  const auto& fixed = load(R"("objects": [{"shape": "a.obj"}, {"shape": "b.obj"}])").fixed;
  CHECK(close(value_of(fixed[0], "material", "color").number, {1, 0, 0}));
  CHECK(close(value_of(fixed[1], "material", "color").number, {0, 1, 0}));
  CHECK(material_of(fixed[0]).blend == MaterialBlend::Alpha);
  CHECK(has(value_of(fixed[1], "cutout", "mask").text, "mask.png"));
}

TEST_CASE_FIXTURE(SceneFixture, "vertex colours that an effect reads as data do not tint") {
  folder.write("leaf.obj", "v 0 0 0 0 0 1\nv 1 0 0 0 0 1\nv 0 1 0 0 0 0\nf 1 2 3\n");
  const auto& fixed = load(reeds + R"("objects": [{"shape": "leaf.obj", "material": "reed"},
    {"shape": "leaf.obj"}, {"shape": "reed"}])")
                          .fixed;
  CHECK(value_of(fixed[0], "material", "vertex_tint").number.x == 0);
  CHECK(value_of(fixed[1], "material", "vertex_tint").number.x == 1);
  CHECK(value_of(fixed[2], "material", "vertex_tint").number.x == 1);
}

}  // namespace grotto::test
