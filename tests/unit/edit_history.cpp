#include "edit/picking.h"
#include "edit/selection.h"
#include "edit_support.h"

namespace grotto::test {
namespace {

const std::string scene = R"({
  "effects": {"sparks": {"emitters": [{"rate": 2}, {"rate": 3}]}},
  "shapes": {"cube": {"type": "box"}},
  "prefabs": {"torch": {"shape": "cube", "lights": [{"position": [0, 1, 0]}],
                        "effects": {"sparks": {"emitters": [{"position": [0, 2, 0]}]}}}},
  "objects": [
    {"name": "floor", "shape": "cube", "scale": [20, 1, 20], "position": [0, -0.5, 0]},
    {"name": "crate", "shape": "cube", "position": [1.0, 0.50, 0], "on": "floor"},
    {"prefab": "torch", "position": [4, 0, 0]},
    {"name": "fan", "shape": "cube", "position": [-4, 3, 0], "spin": 30, "movable": true},
    {"shape": "cube", "position": [0, 0.5, 5]}
  ],
  "lights": [{"name": "lamp", "position": [0, 4, 0]}],
  "scatter": [{"shape": "cube", "count": 5, "area": {"center": [30, 30], "radius": 4}}]
}
)";

class History : public EditFixture {
 public:
  History() { start(scene); }

  static Address object(size_t index) { return {0, {"objects", index}}; }

  // The World must not show whether it was patched.
  void check_as_if_built() {
    const auto patched = std::move(world);
    Pose pose;
    patched->animate(1, pose);
    Document copy = editor.document();
    open(target, copy);
    const auto same = [](const Instance& a, const Instance& b) {
      return a.transform == b.transform && a.seed == b.seed;
    };
    CHECK(std::ranges::equal(patched->fixed, world->fixed, same));
    CHECK(std::ranges::equal(patched->moving, world->moving, {}, &Instance::seed, &Instance::seed));
    CHECK(pose.moving == pose_at(1).moving);
    CHECK(pose.lights == pose_at(1).lights);
    for (const Setting& built : world->settings.all())
      CHECK(patched->settings.at(built.path()).value() == built.value());
    editor.attach(*world, false);
  }
};

}  // namespace

TEST_CASE_FIXTURE(History, "edits of text and of settings are undone in one order, to the byte") {
  editor.remove(object(4));
  show();
  slide("mist.depth", "4");
  editor.append({0, {"lights"}}, "{}");
  show();
  const std::string edited = text();

  editor.undo();
  show();
  CHECK(pose_at(0).lights.size() == 2);
  CHECK(editor.undo_name() == "Set mist.depth");
  editor.undo();
  CHECK(setting("mist.depth").number() == 1);
  editor.undo();
  show();
  CHECK(text() == scene);
  CHECK_FALSE(editor.modified());
  for (int i = 0; i < 3; ++i) editor.redo();
  show();
  CHECK(text() == edited);
  CHECK(setting("mist.depth").number() == 4);
}

TEST_CASE_FIXTURE(History, "a drag is one step, and a new edit ends redo") {
  for (int frame = 1; frame <= 5; ++frame) editor.set(object(1) / "position" / 0, std::to_string(frame));
  editor.end_step();
  editor.undo();
  CHECK(text() == scene);
  CHECK(editor.undo_name().empty());
  editor.set(object(1) / "scale", "2");
  editor.cancel_step();
  CHECK(editor.redo_name() == "Edit");
  slide("mist.depth", "2");
  CHECK(editor.redo_name().empty());
}

TEST_CASE_FIXTURE(History, "moving anything is patched, and gives what a new build gives") {
  for (const Address& item : {object(1), object(2), object(3), object(4), Address{0, {"lights", 0}}}) {
    const Transform now = transform_of(editor.document(), item);
    set_transform(editor, item, now,
                  {now.position + vec3(1, 2, 3), rotation_from_degrees({10, 20, 0}), vec3(2)});
    CHECK(show());
    check_as_if_built();
  }
}

TEST_CASE_FIXTURE(History, "adding, deleting and undoing plain objects is patched too") {
  editor.append({0, {"objects"}}, R"({"shape": "cube", "position": [9, 0, 0]})");
  CHECK(show());
  duplicate(editor, object(1));
  CHECK(show());
  editor.remove(object(1));
  CHECK(show());
  CHECK(address_of(editor.document(), pick(*world, pose_at(0), {{9, 9, 0}, {0, -1, 0}})->placement) ==
        object(5));
  check_as_if_built();
  for (int i = 0; i < 3; ++i) {
    editor.undo();
    CHECK(show());
  }
  check_as_if_built();
}

TEST_CASE_FIXTURE(History, "what stands on a moved object follows it") {
  editor.set(object(0) / "position" / 1, "1.5");
  CHECK_FALSE(show());
  CHECK(close(world->fixed[1].transform.position, {1, 2.5, 0}));
}

TEST_CASE_FIXTURE(History, "a slider stays with its item when the list shifts") {
  slide("sparks.emitters.1.rate", "9");
  editor.remove({0, {"effects", "sparks", "emitters", 0}});
  show();
  CHECK(setting("sparks.emitters.0.rate").number() == 9);
  CHECK(setting("sparks.emitters.1.rate").number() == 1);
  editor.undo();
  show();
  CHECK(setting("sparks.emitters.0.rate").number() == 2);
  CHECK(setting("sparks.emitters.1.rate").number() == 9);
}

TEST_CASE_FIXTURE(History, "edits, history and selection survive a change of the file") {
  Selection selection;
  selection.add(editor.document(), object(4));
  editor.set(object(4) / "position", "[7, 0.5, 5]");
  show();
  const std::string theirs =
      replaced(scene, "\"objects\": [\n", "\"objects\": [\n    {\"shape\": \"cube\"},\n");
  folder.write("work/scene.json", theirs);
  reload();
  CHECK(text() == replaced(theirs, "[0, 0.5, 5]", "[7, 0.5, 5]"));
  CHECK(selection.items(editor.document()) == std::vector{object(5)});
  editor.undo();
  CHECK(text() == theirs);
}

TEST_CASE_FIXTURE(History, "undo keeps every save from outside, though their old versions are freed") {
  editor.set(object(4) / "position", "[7, 0.5, 5]");
  show();
  std::string theirs = scene;
  for (int save = 0; save < 40; ++save) {
    theirs = replaced(theirs, "\"objects\": [\n    {", "\"objects\": [\n    {\"shape\": \"cube\"},\n    {");
    folder.write("work/scene.json", theirs);
    reload();
  }
  CHECK(editor.document().rewrites_kept() < 20);
  editor.undo();
  CHECK(text() == theirs);
}

TEST_CASE_FIXTURE(History, "a pick gives the point, the normal and the item") {
  const Pose pose = pose_at(0);
  const auto side = pick(*world, pose, {{1, 0.5, 3}, {0, 0, -1}});
  REQUIRE(side);
  CHECK(close(side->point, {1, 0.5, 0.5}));
  CHECK(close(side->normal, {0, 0, 1}));
  CHECK(address_of(editor.document(), side->placement) == object(1));
  const Ray down{{-4, 9, 0}, {0, -1, 0}};
  CHECK(pick(*world, pose, down)->placement == 3);
  CHECK(pick(*world, pose, down, [](const Pick& hit) { return hit.placement != 3; })->placement == 0);
  const vec3 scattered = world->fixed.back().transform.position;
  CHECK(
      address_of(editor.document(), pick(*world, pose, {scattered + vec3(0, 9, 0), {0, -1, 0}})->placement) ==
      Address{0, {"scatter", 0}});
  CHECK_FALSE(pick(*world, pose, {{0, 9, 0}, {0, 1, 0}}));
}

TEST_CASE_FIXTURE(History, "a transform is written in the form that it was typed in") {
  const Transform now = transform_of(editor.document(), object(1));
  set_transform(editor, object(1), now,
                {now.position + vec3(0, 0, 0.1F), rotation_from_degrees({0, 135, 0}), vec3(2)});
  CHECK(has(text(), R"("position": [1.0, 0.50, 0.1], "on": "floor", "rotation": 135, "scale": 2})"));
  for (const vec3& degrees : {vec3(20, -170, 45), vec3(90, 30, 0), vec3(-90, 30, 0)})
    CHECK(close(degrees_of(rotation_from_degrees(degrees)), degrees, 0.02F));
}

}  // namespace grotto::test
