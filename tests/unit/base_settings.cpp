#include <doctest/doctest.h>

#include "base/settings.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const Param depth{.name = "depth", .initial = Value::of(2), .range = Range{0, 10}};
const Param tint{.name = "tint", .type = ParamType::Vec3, .color = true};

}  // namespace

TEST_CASE("a slider hides a track, which hides the scene, which hides the parent") {
  Settings settings;
  const Setting& global = settings.add("water.depth", depth);
  const Setting& own = settings.add("materials.ice.water.depth", depth, &global);
  CHECK(own.number() == 2);
  settings.set(global, Source::Scene, Value::of(3));
  CHECK(own.number() == 3);
  settings.set(own, Source::User, Value::of(6));
  settings.set(own, Source::Track, Value::of(5));
  settings.set(own, Source::Scene, Value::of(4));
  CHECK(own.number() == 6);
  settings.set(own, Source::User, std::nullopt);
  CHECK(own.number() == 5);
}

TEST_CASE("assignments are parsed by type and checked") {
  Settings settings;
  settings.add("water.depth", depth);
  settings.add("water.tint", tint);
  settings.assign("water.tint=1,0.5,0");
  CHECK(vec3(settings.at("water.tint").vector()) == vec3(1, 0.5, 0));
  settings.assign("water.tint=#00ff00");
  CHECK(vec3(settings.at("water.tint").vector()) == vec3(0, 1, 0));
  CHECK(has(error_of([&] { settings.assign("water.depth=11"); }), "from 0 to 10"));
  CHECK(has(error_of([&] { settings.assign("water.dept=1"); }), R"(did you mean "water.depth")"));
  CHECK(has(error_of([&] { settings.assign("water.depth"); }), "PATH=VALUE"));
}

TEST_CASE("a reload keeps a slider unless the file changed that value") {
  Settings before;
  Settings after;
  for (Settings* settings : {&before, &after}) {
    settings->add("kept", depth);
    settings->add("edited", depth);
  }
  before.assign("kept=7");
  before.assign("edited=7");
  after.set(after.at("edited"), Source::Scene, Value::of(1));
  after.keep_user_values(before);
  CHECK(after.at("kept").number() == 7);
  CHECK(after.at("edited").number() == 1);
}
