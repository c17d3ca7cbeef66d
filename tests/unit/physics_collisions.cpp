#include <doctest/doctest.h>

#include "assets/shape.h"
#include "physics/collisions.h"

namespace grotto {

using doctest::Approx;

TEST_CASE("rays, sweeps and balls meet every kind of collider") {
  Inputs inputs;
  const auto cube = ShapeCache().get(Json::parse(R"({"type": "box", "size": 2})", "cube.json"), {}, inputs);
  const collider::Convex prism{{{-1, -1, -1}, {-1, 1, -1}, {-1, 0, 1}, {1, -1, -1}, {1, 1, -1}, {1, 0, 1}}};
  // Each reaches 1 m along X, and so 2 m once it is scaled.
  for (const collider::Shape& shape :
       {collider::Shape(collider::Box{vec3(2)}), collider::Shape(collider::Sphere{1}),
        collider::Shape(collider::Capsule{1, 5}), collider::Shape(prism),
        collider::Shape(collider::Triangles{cube.get(), 0})}) {
    CAPTURE(shape.index());
    Collisions collisions;
    collisions.add(shape, {.position = {10, 0, 0}, .scale = {2, 1, 1}});
    const auto ray = collisions.ray(vec3(0), {20, 0, 0}, layer::solid);
    REQUIRE(ray);
    CHECK(ray->distance == Approx(8).epsilon(0.002));
    CHECK(ray->normal.x == Approx(-1).epsilon(0.01));
    const auto sweep = collisions.sweep(collider::Capsule{0.5F, 2}, vec3(0), {20, 0, 0}, layer::solid);
    REQUIRE(sweep);
    CHECK(sweep->distance == Approx(7.5).epsilon(0.005));
    const auto overlap = collisions.overlap({7.8F, 0, 0}, 0.5F, layer::solid);
    REQUIRE(overlap);
    CHECK(overlap->distance == Approx(0.3).epsilon(0.01));
    CHECK(overlap->normal.x == Approx(-1).epsilon(0.01));
    CHECK(!collisions.overlap({7.4F, 0, 0}, 0.5F, layer::solid));
    CHECK(!collisions.ray({0, 3, 0}, {20, 3, 0}, layer::solid));
  }
}

TEST_CASE("a query meets the nearest collider on its layers") {
  Collisions collisions;
  const size_t far = collisions.add(collider::Box{}, {{0, 0, 9}});
  const size_t grate = collisions.add(collider::Box{}, {{0, 0, 4}}, layer::grate);
  const auto met = [&](Layers layers) {
    return collisions.ray(vec3(0), {0, 0, 20}, layers).value_or(Hit{.collider = 99}).collider;
  };
  CHECK(met(layer::bodies) == grate);
  CHECK(met(layer::opaque) == far);
  collisions.set_layers(grate, 0);
  CHECK(met(layer::bodies) == far);
}

TEST_CASE("a moved collider is met where it went, and says how it carried a point") {
  Collisions collisions;
  const size_t box = collisions.add(collider::Box{}, {{1, 0, 0}});
  collisions.move(box, {{5, 0, 0}, rotation_from_degrees({0, 90, 0})});
  CHECK(collisions.overlap({5, 0.6F, 0}, 0.2F, layer::solid));
  CHECK(!collisions.overlap({1, 0.6F, 0}, 0.2F, layer::solid));
  CHECK(distance(collisions.last_move(box) * vec3(1, 0, 1), vec3(6, 0, 0)) < 1e-4F);
}

}  // namespace grotto
