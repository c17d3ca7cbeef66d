#include <doctest/doctest.h>

#include "play/mission_edits.h"
#include "play/mission_tracker.h"
#include "support.h"

namespace grotto::test {
namespace {

using namespace play;
using State = MissionTracker::State;

Missions missions_of(const std::string& text) {
  return read_missions(Json::parse(text, "quest.json"), {.interact = {"lever"}, .collect = {"gem"}});
}

std::string refusal(const std::string& text) {
  return error_of([&] { missions_of(text); });
}

const std::string pull = R"("tasks": [{"type": "interact", "target": "lever"}])";
const vec3 far_away(50, 0, 0);

// One root, two branches, and an end that waits for both.
const std::string diamond = R"({
  "enter": {"title": "A \"way\" in", "hint": "100%", "tasks": [{"type": "reach", "position": [1, 0.1, 0], "radius": 2}]},
  "power": {"after": "enter", "node": [14.5, -2], "tasks": [{"type": "interact", "target": "lever", "text": "Pull"}]},
  "loot": {"after": "enter", "tasks": [{"type": "collect", "target": "gem", "count": 2}]},
  "hide": {"after": ["power", "loot"], "tasks": [{"type": "stay_unseen", "seconds": 3}]},
  "ghost": {"optional": true, "tasks": [{"type": "stay_unseen"}]}})";

}  // namespace

TEST_CASE("missions begin when all that they wait for are done") {
  MissionTracker tracker(missions_of(diamond));
  const auto play = [&](int seconds, vec3 player, bool seen = false) {
    for (int i = 0; i < seconds; ++i) tracker.step(1, player, seen);
  };
  play(2, {3.1, 0, 0});
  CHECK(tracker.progress()[0].state == State::Active);
  CHECK(tracker.progress()[1].state == State::Waiting);
  play(1, {2.9, 0, 0});
  CHECK(tracker.done("enter"));
  tracker.interacted("lever");
  tracker.collected("gem");
  play(9, far_away);
  CHECK(tracker.done("power"));
  CHECK(tracker.progress()[2].tasks[0].amount == 1);
  CHECK(tracker.progress()[3].state == State::Waiting);
  tracker.collected("gem");
  play(3, far_away);
  CHECK(tracker.progress()[3].state == State::Active);
  CHECK_FALSE(tracker.done("ghost"));

  SUBCASE("a mission that only keeps watch ends with the last of the work") {
    play(1, far_away);
    CHECK(tracker.complete());
    CHECK(tracker.done("ghost"));
  }
  SUBCASE("being seen restarts a timed wait, and loses only the optional mission") {
    play(1, far_away, true);
    play(2, far_away);
    CHECK_FALSE(tracker.complete());
    play(1, far_away);
    CHECK(tracker.complete());
    CHECK(tracker.progress()[4].state == State::Failed);
    CHECK_FALSE(tracker.failed());
  }
}

TEST_CASE("what is used or collected early still counts") {
  MissionTracker tracker(missions_of(diamond));
  tracker.interacted("lever");
  tracker.step(1, far_away, false);
  CHECK_FALSE(tracker.done("power"));
  for (int i = 0; i < 2; ++i) tracker.step(1, vec3(0), false);
  CHECK(tracker.done("power"));
}

TEST_CASE("being seen fails a mission that forbids it, and those after it") {
  MissionTracker tracker(missions_of(R"({
    "sneak": {"tasks": [{"type": "stay_unseen"}, {"type": "reach", "position": [0, 0, 0]}]},
    "then": {"after": "sneak", )" + pull +
                                     "}}"));
  MissionTracker unseen = tracker;
  unseen.step(1, vec3(0), false);
  CHECK(unseen.done("sneak"));
  tracker.step(1, far_away, true);
  tracker.step(1, vec3(0), false);
  CHECK(tracker.failed());
  CHECK(tracker.progress()[1].state == State::Failed);
  CHECK_FALSE(MissionTracker().complete());
}

TEST_CASE("cycles and dangling links are refused, with their place") {
  const std::string cycle = refusal(R"({"a": {"after": "c", )" + pull + R"(}, "b": {"after": "a", )" + pull +
                                    "},\n" + R"("c": {"after": "b", )" + pull + "}}");
  CHECK(has(cycle, "quest.json:2:"));
  CHECK(has(cycle, "cycle: c after b after a after c"));
  CHECK(has(refusal(R"({"a": {"after": "a", )" + pull + "}}"), "cycle: a after a"));
  CHECK(has(refusal(R"({"first": {)" + pull + R"(}, "b": {"after": "frist", )" + pull + "}}"),
            R"(leads nowhere: unknown mission "frist")"));
  CHECK(has(refusal(R"({"a": {"tasks": [{"type": "collect", "target": "lever"}]}})"),
            R"(unknown thing to collect "lever")"));
  CHECK(has(refusal(R"({"a": {"tasks": []}})"), "needs 1 to 32 tasks"));
  CHECK(has(refusal(R"({"a": {"tasks": [{"type": "stay_unseen", "radius": 1}]}})"), "radius"));
}

TEST_CASE("a link is checked before it is made") {
  const Missions missions = missions_of(diamond);
  CHECK_FALSE(link_fault(missions, "power", "loot"));
  CHECK(has(link_fault(missions, "hide", "enter").value_or(""), "cycle"));
  CHECK(has(link_fault(missions, "loot", "hide").value_or(""), "already"));
}

TEST_CASE("an edit that would break the missions is refused, and changes nothing") {
  Missions missions = missions_of(diamond);
  CHECK(has(error_of([&] { link_missions(missions, "hide", "enter"); }), "cycle"));
  CHECK(has(error_of([&] { remove_mission(missions, "enter"); }), "power and loot would be left waiting"));
  CHECK(has(error_of([&] { rename_mission(missions, "loot", "hide"); }), "another mission"));
  CHECK(has(error_of([&] { remove_task(missions[0], 0); }), "at least one task"));
  CHECK(has(error_of([&] { retype_task(missions[0].tasks[0], Task::Type::Collect, {}, vec3(0)); }),
            "nothing to collect"));
  CHECK(missions == missions_of(diamond));
}

TEST_CASE("edits keep the links whole") {
  Missions missions = missions_of(diamond);
  rename_mission(missions, missions[0].name, "start");
  CHECK(missions[2].after == std::vector<std::string>{"start"});
  unlink_missions(missions, "loot", "hide");
  remove_mission(missions, "loot");
  link_missions(missions, "hide", add_mission(missions, vec3(0)));
  CHECK(missions.size() == 5);
  CHECK(missions.back().after == std::vector<std::string>{"hide"});
  CHECK(missions_of(format_missions(missions)) == missions);
}

TEST_CASE("the layout runs along the links, and keeps the places that were given") {
  Missions missions = missions_of(diamond);
  lay_out(missions);
  const auto node = [&](size_t index) { return missions[index].node.value_or(vec2(-99)); };
  CHECK(node(1) == vec2(14.5, -2));
  CHECK(node(2).x > node(0).x + node_width);
  CHECK(node(3).x > node(2).x + node_width);
  CHECK(node(2).y > node(1).y + node_height(missions[1]));
}

TEST_CASE("written missions read back the same") {
  const Missions missions = missions_of(diamond);
  CHECK(missions_of(format_missions(missions)) == missions);
}

}  // namespace grotto::test
