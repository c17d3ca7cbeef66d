#include "edit_support.h"
#include "tools/destinations.h"
#include "tools/layers.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE_FIXTURE(EditFixture, "a hidden layer adds nothing, but can still be stood on and named") {
  folder.write("work/kit.json", R"({"shapes": {"block": {"type": "box"}}})");
  const Path hill = folder.write("work/hill.json", R"({
    "effects": {"mist": {"depth": 5}, "sparks": {"emitters": [{"rate": 7}]}},
    "objects": [{"name": "hill", "shape": "block", "position": [0, 2, 0], "lights": [{}], "radius": 1}],
    "lights": [{"name": "moon"}],
    "scatter": [{"name": "stones", "shape": "block", "count": 3, "on": "hill"}]})");
  const std::string scene =
      R"({"layers": ["kit.json", "hill.json"], "effects": {"sparks": {"places": "stones"}},
    "objects": [{"shape": "block", "on": "hill"}], "tracks": [{"path": "lights.moon.range", "keys": [[0, 3]]}]})";
  start(scene);
  const auto layers = additive_layers(editor.document(), *world);
  REQUIRE(layers.size() == 1);
  CHECK(layers[0].contents == "1 object, 1 scatter rule, 1 light, 2 effects");
  CHECK(world->fixed.size() + world->moving.size() == 5);

  show_layer(editor, hill, false);
  show();
  CHECK(has(text(), R"("hidden_layers": ["hill.json"])"));
  CHECK(!additive_layers(editor.document(), *world)[0].shown);
  REQUIRE(world->fixed.size() + world->moving.size() == 1);
  CHECK(close(world->fixed[0].transform.position, {0, 2.5, 0}));
  CHECK(pose_at(0).lights.empty());
  CHECK(pose_at(0).actors.empty());
  CHECK(!setting("mist.enabled").on());
  CHECK(world->settings.find("sparks.emitters.0.rate") == nullptr);

  show_layer(editor, hill, true);
  show();
  CHECK(text() == scene);
  CHECK(pose_at(0).lights.size() == 2);
}

TEST_CASE_FIXTURE(SceneFixture, "only a layer can be hidden") {
  CHECK_REFUSED(R"("hidden_layers": ["other.json"])", "is not one of this scene's layers");
}

TEST_CASE("recent files keep the newest ten that still exist, once each") {
  const Folder folder;
  const RecentFiles recent(folder.path() / "config/recent.json");
  CHECK(recent.read().empty());
  for (int i = 0; i < 12; ++i) recent.add(folder.write(std::to_string(i) + ".json", "{}"));
  recent.add(folder.path() / "5.json");
  remove(folder.path() / "11.json");
  const std::vector<Path> files = recent.read();
  REQUIRE(files.size() == max_recent_files - 1);
  CHECK(files[0].filename() == "5.json");
  CHECK(files[1].filename() == "10.json");

  folder.write("config/recent.json", "[oops");
  recent.add(folder.path() / "1.json");
  CHECK(recent.read().size() == 1);
}

TEST_CASE("destinations list each file once") {
  const Folder folder;
  folder.write("scenes/pond.json", R"({"title": "The pond"})");
  const Path yard = folder.write("here/yard.json", "{}");
  folder.write("here/vase.OBJ", "");
  folder.write("here/notes.txt", "");
  std::vector<std::string> titles;
  for (const Destination& one : list_destinations({yard}, folder.path(), folder.path() / "here", nullptr))
    titles.push_back(one.title);
  CHECK(titles == std::vector<std::string>{"yard.json", "The pond", "vase.OBJ"});
}

TEST_CASE("a search prefers the start of a word, then its inside, then scattered letters") {
  CHECK(match_cost("rain", "demo:Rain") < match_cost("rain", "terrain"));
  CHECK(match_cost("rain", "terrain") < match_cost("rain", "radiation"));
  CHECK(match_cost("life pond", "pond_life"));
  CHECK(!match_cost("rain", "radiation", Spread::Refused));
  CHECK(!match_cost("rainy", "rain"));
}
