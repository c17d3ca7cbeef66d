#include <fmt/format.h>

#include "edit/json_edit.h"
#include "edit_support.h"
#include "property.h"

namespace grotto::test {
namespace {

// What a scene should hold after its edits.
struct Expected {
  struct Thing {
    std::string name;
    vec3 position;
  };
  std::vector<Thing> things;
  float depth = 1;
};

float any_tenth(int least, int most) { return static_cast<float>(any_between(10 * least, 10 * most)) / 10; }
vec3 any_position() { return {any_tenth(-99, 99), any_tenth(-99, 99), any_tenth(-99, 99)}; }

// Types JSON with uneven spaces and, in some files, comments.
class Typist {
 public:
  std::string thing(const Expected::Thing& thing) const {
    const vec3 at = thing.position;
    std::vector members{member("name", json_quote(thing.name)), member("shape", R"("box")"),
                        member("position", list("[]", {number(at.x), number(at.y), number(at.z)}))};
    std::rotate(members.begin(), members.begin() + any_between(0, 2), members.end());
    return list("{}", members);
  }

  std::string scene(const Expected& expected) const {
    std::vector<std::string> things;
    things.reserve(expected.things.size());
    for (const auto& each : expected.things) things.push_back(thing(each));
    std::vector members{member("title", R"("A \"b\" // c \u00e9 ]")"), member("objects", list("[]", things)),
                        member("shapes", R"({"box": {"type": "box"}})")};
    std::rotate(members.begin(), members.begin() + any_between(0, 2), members.end());
    return any_of({"", "\uFEFF"}) + gap() + list("{}", members) + gap();
  }

 private:
  std::string gap() const {
    const std::string space = any_of({"", " ", "\t", end_, end_ + "  "});
    return comments_ && any_between(0, 5) == 0 ? any_of({"/* note, \" ] */", "// note {" + end_}) + space
                                               : space;
  }
  static std::string number(float value) {
    return any_of({fmt::format("{}", value), fmt::format("{:.2f}", value), fmt::format("{:.3e}", value)});
  }
  std::string member(const std::string& key, const std::string& value) const {
    return json_quote(key) + gap() + ":" + gap() + value;
  }
  std::string list(std::string_view brackets, const std::vector<std::string>& items) const {
    std::string text = brackets[0] + gap();
    for (size_t i = 0; i < items.size(); ++i) text += (i > 0 ? "," + gap() : "") + items[i] + gap();
    return text + brackets[1];
  }

  std::string end_ = any_of({"\n", "\r\n", "\r"});
  bool comments_ = any_between(0, 1) == 1;
};

class RoundTrip : public EditFixture {
 public:
  Expected::Thing any_thing() {
    return {fmt::format("{}{}", any_of({"a", "caf\u00E9 ", "\"q\" \\"}), ++made_), any_position()};
  }

  void edit_at_random(Expected& expected) {
    const int count = static_cast<int>(expected.things.size());
    const int kind = any_between(0, count > 0 ? 4 : 1);
    const int index = any_between(0, kind <= 1 ? count : count - 1);
    if (kind == 0) {
      slide("mist.depth", fmt::format("{}", expected.depth = any_tenth(0, 10)));
    } else if (kind == 1) {
      const auto& thing = *expected.things.insert(expected.things.begin() + index, any_thing());
      editor.insert({0, {"objects"}}, index,
                    fmt::format(R"({{"name": {}, "shape": "box", "position": {}}})", json_quote(thing.name),
                                json_vector(thing.position)));
    } else if (kind == 2) {
      editor.set({0, {"objects", index, "position"}},
                 json_vector(expected.things[index].position = any_position()));
    } else if (kind == 3) {
      editor.set({0, {"objects", index, "position", 1}},
                 json_number(expected.things[index].position.y = any_tenth(-9, 9)));
    } else {
      expected.things.erase(expected.things.begin() + index);
      editor.remove({0, {"objects", index}});
    }
    show();
  }

  // As another run of the program would find it.
  void check_saved(const Path& file, const Expected& expected) {
    const Json saved = Json::load(file, inputs);
    const auto objects = Fields(saved).items("objects");
    open({file});
    RC_ASSERT(world->title == "A \"b\" // c \u00E9 ]");
    RC_ASSERT(setting("mist.depth").number() == expected.depth);
    RC_ASSERT(world->fixed.size() == expected.things.size());
    for (size_t i = 0; i < objects.size(); ++i) {
      RC_ASSERT(Fields(objects[i]).require("name").string() == expected.things[i].name);
      RC_ASSERT((world->fixed[i].transform.position == expected.things[i].position));
    }
  }

 private:
  int made_ = 0;
};

}  // namespace

TEST_CASE("a scene that is loaded, edited, saved and loaded again has those edits and no others") {
  check_property([] {
    RoundTrip trip;
    Expected expected;
    for (int count = any_between(0, 4); count > 0; --count) expected.things.push_back(trip.any_thing());
    const std::string typed = Typist().scene(expected);
    RC_LOG() << typed << '\n';
    trip.start(typed);
    RC_ASSERT(trip.text() == typed);

    for (int edits = any_between(1, 6); edits > 0; --edits) trip.edit_at_random(expected);
    const std::string edited = trip.text();
    int steps = 0;
    for (; !trip.editor.undo_name().empty(); ++steps) trip.editor.undo();
    trip.show();
    RC_ASSERT(trip.text() == typed);
    for (; steps > 0; --steps) trip.editor.redo();
    trip.show();
    RC_ASSERT(trip.text() == edited);

    trip.editor.write_settings();
    trip.show();
    const Path file = trip.folder.path() / "work/saved.json";
    save_as(trip.editor.source(), file, false);
    const std::string saved = trip.on_disk(file);
    RC_LOG() << saved << '\n';
    RC_ASSERT(!has(saved, "00000") && !has(saved, "99999"));
    trip.check_saved(file, expected);
  });
}

}  // namespace grotto::test
