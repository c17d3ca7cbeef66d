#include "edit_support.h"
#include "tools/item_lists.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// With a user's effect whose list has a decal's fields.
class Stickers : public EditFixture {
 public:
  Stickers() {
    add_effect("stickers", "{}",
               "uniform vec3 all[].position = vec3(0.0); // Position\n"
               "uniform vec3 all[].facing = vec3(0.0, 1.0, 0.0); // Facing\n"
               "uniform float all[].turn = 0.0; // Turn\n"
               "uniform vec2 all[].size = vec2(1.0); // Size\n");
    load_library();
  }

  ItemList stickers() const { return decal_lists(library()).at(0); }
  size_t add(double turn) {
    return stickers().append(editor, *world, {{"turn", Value::of(turn)}, {"size", {{1, 1, 0, 0}}}});
  }
  std::vector<float> turns() const {
    std::vector<float> all;
    while (const Setting* turn = stickers().setting(*world, all.size(), "turn"))
      all.push_back(turn->number());
    return all;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Stickers, "a list's fields say which tool fills it") {
  CHECK(decal_lists(library()).size() == 1);
  CHECK(stickers().effect->name == "stickers");
  CHECK(stroke_lists(library()).empty());
}

TEST_CASE_FIXTURE(Stickers, "adding an item switches its effect on, however the scene named it") {
  for (const std::string named :
       {"", R"("stickers": false)", R"("stickers": true)", R"("stickers": {"all": {"turn": 1}})"}) {
    CAPTURE(named);
    editor = Editor();
    start(R"({"effects": {)" + named + "}}");
    const size_t index = add(30);
    show();
    CHECK(setting("stickers.enabled").on());
    CHECK(turns().at(index) == 30);
    CHECK(has(text(), R"({"turn": 30})"));
  }
}

TEST_CASE_FIXTURE(Stickers,
                  "items are added without a new build, and can then be adjusted, deleted and saved") {
  folder.write("work/base.json", R"({"effects": {"stickers": {"all": [{"turn": 1}]}}})");
  start(R"({"layers": ["base.json"]})");
  CHECK(add(2) == 1);
  show();
  add(3);
  add(4);
  CHECK(show());
  slide("stickers.all.3.turn", "5");
  editor.remove(stickers().address(editor.document(), *world, 1).value_or(Address{}));
  show();
  CHECK(turns() == std::vector<float>{1, 3, 5});
  editor.undo();
  show();
  CHECK(turns() == std::vector<float>{1, 2, 3, 5});
  editor.redo();
  show();
  add(4);
  show();
  slide("stickers.all.1.turn", "6");
  slide("stickers.all.3.turn", "7");
  add(8);
  CHECK(show());
  CHECK(turns() == std::vector<float>{1, 6, 5, 7, 8});
  slide("stickers.all.4.turn", "9");
  save();
  reload();
  CHECK(turns() == std::vector<float>{1, 6, 5, 7, 9});
}

TEST_CASE_FIXTURE(Stickers, "items that prefabs carry stay right as the list grows") {
  start(
      R"({"effects": {"stickers": {"all": []}}, "objects": [{"effects": {"stickers": {"all": [{"turn": 9}]}}}]})");
  add(1);
  show();
  CHECK(turns() == std::vector<float>{1, 9});
  CHECK(!stickers().address(editor.document(), *world, 1));
}

TEST_CASE("a decal stands upright on a wall, and turns anticlockwise") {
  CHECK(close(decal_axes({0, 0, 1}, 0)[1], {0, 1, 0}));
  CHECK(close(decal_axes({0, 0, 1}, 90)[1], {-1, 0, 0}));
  CHECK(close(decal_axes({0, 1, 0}, 0)[1], {0, 0, -1}));
}
