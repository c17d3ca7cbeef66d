#include "app/commands.h"
#include "workshop.h"

namespace grotto::test {
namespace {

const std::string edited_yard = R"({"shapes": {"cube": {"type": "box"}}, "objects": [
  {"name": "floor", "shape": "cube", "scale": [9, 1, 9]},
  {"name": "box", "shape": "cube", "position": [0, 0.5, 0], "on": "floor"}
]})";

struct Desk : Workshop, CommandHost {
  Desk() { save("scene.json", edited_yard); }

  Session& session() override { return rig->session(); }
  void load(const std::string& /*target*/, bool /*discard*/) override {}
  void print(const std::string& line) override { printed.push_back(line); }
  Options& options() override { return own_options; }

  void run(const std::string& script) { commands.run(*this, script); }
  Command::Words complete(const std::string& line) { return commands.complete(*this, line).words; }
  vec3 box() { return session().world().fixed.back().transform.position; }

  Commands commands;
  Options own_options{folder.path() / "options.json"};
  Command::Words printed;
};

using Words = Command::Words;

}  // namespace

TEST_CASE_FIXTURE(Desk, "commands complete names, paths and values") {
  CHECK(complete("un") == Words{"undo"});
  CHECK(complete("undo; set sunlight.azi") == Words{"sunlight.azimuth"});
  CHECK(complete("get ight.azimu") == Words{"sunlight.azimuth"});
  CHECK(complete("set quality ") == Words{"high", "low", "medium"});
  CHECK(complete("move ") == Words{"box", "floor"});
  CHECK(complete("set options.vs") == Words{"options.vsync"});
}

TEST_CASE_FIXTURE(Desk, "a command can be added, and takes its arguments as declared") {
  commands.add(
      {"say", "WHO [WORDS...]", "", [this](CommandHost& /*host*/, const Words& words) { printed = words; }});
  run(R"(say "a; b"  1,  "c")");
  CHECK(printed == Words{"a; b", R"(1,  "c")"});
  CHECK(error_of([&] { run("say"); }) == "usage: say WHO [WORDS...]");
}

TEST_CASE_FIXTURE(Desk, "small edits do not build the scene again") {
  const int generation = session().generation();
  run("move box 1 0.5 2; spawn cube 3 3 3; undo; duplicate box; delete box; undo");
  CHECK(session().generation() == generation);
  CHECK(session().world().fixed.size() == 3);
  CHECK(box() == vec3(1, 1, 2));
}

TEST_CASE_FIXTURE(Desk, "an edit that breaks the scene is taken back, and is no step") {
  run("move box 1 0.5 0");
  for (const char* script : {"delete floor", "move floor 99 0 0", "edit box shape 7"}) {
    CHECK_THROWS_AS(run(script), Error);
    rig->draw(0);
    CHECK(box() == vec3(1, 1, 0));
    CHECK(session().error().empty());
    CHECK(session().editor().undo_name() == "Move box");
  }
}

TEST_CASE_FIXTURE(Desk, "unsaved edits outlast a broken save of the file and its repair") {
  run("move box 1 0.5 0; set sunlight.azimuth 77");
  for (const std::string& broken : {edited_yard.substr(0, 30), R"({"titel": 1,)" + edited_yard.substr(1)}) {
    save("scene.json", broken);
    CHECK_FALSE(session().error().empty());
  }
  save("scene.json", R"({"title": "Mended",)" + edited_yard.substr(1));
  CHECK(session().world().title == "Mended");
  CHECK(box() == vec3(1, 1, 0));
  CHECK(session().settings().at("sunlight.azimuth").number() == 77);
  CHECK(has(error_of([&] { run("save"); }), "changed on disk"));
}

}  // namespace grotto::test
