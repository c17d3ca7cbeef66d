#include <doctest/doctest.h>

#include "physics/debris.h"
#include "support.h"

using namespace grotto;

namespace {

// A ball of eight shards on a table whose top is at y = 1.
struct Table {
  test::Folder folder;
  Inputs inputs;
  Library library{test::source_dir, {}, inputs};
  ShapeCache shapes;
  std::unique_ptr<World> world = load_world({folder.write("table.json", R"({"objects": [
      {"shape": {"type": "box", "size": [30, 2, 30]}},
      {"shape": {"type": "sphere", "radius": 0.3}, "position": [0, 1.3, 0], "breaks": {"shards": 8, "lasts": 5}}]})")},
                                            test::source_dir, library, shapes, inputs);
  Debris debris{*world};
  Pose pose;
  int steps = 0;

  void run_to(double time) {
    while (steps < time * 60) debris.step(++steps / 60.0, 1.0F / 60);
    world->animate(time, pose);
    debris.apply(time, pose);
  }
  vec3 shard_center(size_t shard) const {
    const Instance& instance = world->moving[shard];
    return pose.moving[shard] * world->meshes[instance.mesh]->parts[instance.part].bounds.center();
  }
};

}  // namespace

TEST_CASE("only a ray that reaches an object breaks it") {
  Table table;
  table.debris.strike({1, 1.3, 5}, {0, 0, -1}, 100, 0);
  table.debris.strike({0, 1.3, 5}, {0, 0, -1}, 3, 0);
  table.run_to(0.1);
  CHECK(table.debris.body_count() == 0);
  CHECK(table.pose.moving[0].scale == vec3(1));
  CHECK(table.pose.moving[1].scale == vec3(0));
}

TEST_CASE("shards fly apart, come to rest on the ground, fade and are freed") {
  Table table;
  table.debris.strike({0, 1.3, 5}, {0, 0, -1}, 100, 0);
  table.run_to(2.5);
  REQUIRE(table.debris.body_count() == 8);
  CHECK(table.pose.moving[0].scale == vec3(0));
  Bounds spread;
  for (size_t shard = 1; shard <= 8; ++shard) {
    spread.add(table.shard_center(shard));
    CHECK(table.pose.fades[shard] == 1);
  }
  CHECK(spread.min.y > 0.97);
  CHECK(spread.max.y < 1.25);
  CHECK(spread.size().x > 0.8);

  table.run_to(4);
  CHECK(table.pose.fades[1] == doctest::Approx(0.5));
  table.run_to(5.1);
  CHECK(table.debris.body_count() == 0);
  for (const Transform& piece : table.pose.moving) CHECK(piece.scale == vec3(0));
}

TEST_CASE("the same blow gives the same wreck") {
  Table first;
  Table second;
  for (Table* table : {&first, &second}) {
    table->debris.strike({0, 1.3, 5}, {0, 0, -1}, 100, 0);
    table->run_to(1);
  }
  CHECK(first.pose.moving == second.pose.moving);
}
