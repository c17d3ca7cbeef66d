#include "play/bindings.h"
#include "play/run.h"
#include "play_support.h"

namespace grotto::test {

using play::Pad;
using play::Replay;

TEST_CASE_FIXTURE(PlayFixture, "a recorded game replays to the same state, bit for bit") {
  const std::string rock =
      R"({"shape": {"type": "icosphere", "radius": [4, 1.5, 4]}, "position": [1, 0, 5]})";
  Random random(7);
  play::Run live{.controls = [&] {
    return Input{{random.between(-100, 100), random.between(0, 100)},
                 {random.between(-300, 300), random.between(-50, 50)},
                 random.bits() % 1024};
  }};
  live.play_until(start(rock), 300);
  const std::string outcome = state_json(*game);
  CHECK(length(at()) > 2);

  play::Run again{Replay::parse(live.replay.format(), "x.replay")};
  CHECK(again.replay.inputs == live.replay.inputs);
  // In the same world, as after a seek.
  game.reset();
  game = std::make_unique<play::Game>(*world);
  again.play_until(*game, 300);
  CHECK(state_json(*game) == outcome);
}

TEST_CASE("a replay file counts runs of equal steps, and may be typed by hand") {
  const Replay replay = Replay::parse(
      "# A hop\ngrotto-replay 1\ntarget my cave.json \n\n2\n 3\tjump move 0 100  # up", "x.replay");
  CHECK(replay.inputs.size() == 5);
  CHECK(replay.format() == "grotto-replay 1\ntarget my cave.json\n2\n3 move 0 100 jump\n");
  const Folder folder;
  CHECK(Replay::load(folder.write("x.replay", "\xEF\xBB\xBFgrotto-replay 1\r\n2\r\n3 move 0 100 jump\r\n"))
            .inputs == replay.inputs);
}

TEST_CASE("a bad replay is refused with its file and line") {
  const auto refusal = [](const std::string& text) {
    return error_of([&] { Replay::parse(text, "x.replay"); });
  };
  CHECK(has(refusal(""), "x.replay:1: this is empty"));
  CHECK(has(refusal("{}"), "x.replay:1: this is not a replay"));
  CHECK(has(refusal("grotto-replay 2"), "reads up to version 1"));
  CHECK(has(refusal("grotto-replay 1\n5\n5 jmup"), R"(x.replay:3: unknown input "jmup")"));
  CHECK(has(refusal("grotto-replay 1\n5 move 0 101"), "x.replay:2: expected a number from -100 to 100"));
  CHECK(has(refusal("grotto-replay 1\n5 look 1"), "x.replay:2: expected a number"));
  CHECK(has(refusal("grotto-replay 1\n-5"), "x.replay:2: expected a count of steps"));
  CHECK(has(refusal("grotto-replay 1\n1000000\n1000000"), "x.replay:3: a replay may have up to"));
}

TEST_CASE("a gamepad's sticks and buttons become input") {
  CHECK(input_of(Pad{.left = {0.1F, -0.15F}, .right = {-0.1F, 0.1F}}) == Input{});
  CHECK(input_of(Pad{.left = {0, -1}}).move == ivec2(0, 100));
  CHECK(input_of(Pad{.left = {0.6F, 0}}).move == ivec2(50, 0));
  CHECK(input_of(Pad{.left = {1, 1}}).move == ivec2(71, -71));
  CHECK(input_of(Pad{.right = {0.6F, 0}}).look.x * 4 ==
        doctest::Approx(input_of(Pad{.right = {1, 0}}).look.x).epsilon(0.01));
  CHECK(input_of(Pad{.right = {0, -1}}).look.y > 0);
  for (size_t action = 0; action < play::action_names.size(); ++action) {
    Pad pad;
    pad.buttons[static_cast<size_t>(binding_of(static_cast<Action>(action)).button)] = true;
    CHECK(input_of(pad).actions == 1U << action);
  }
  CHECK(play::name_keys("{jump}, {jump} and {dive} {x}", false) == "Space, Space and C {x}");
  CHECK(play::name_keys("{jump}", true) == "A");
}

}  // namespace grotto::test
