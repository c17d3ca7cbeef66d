#include "assets/image.h"
#include "assets/surface_query.h"
#include "assets_support.h"

namespace grotto::test {
namespace {

float height_at(const SurfaceQuery& ground, float x, float z, float from = 1000) {
  const auto hit = ground.below({x, from, z});
  return hit ? hit->height : -1000;
}

}  // namespace

TEST_CASE("a cave faces inward, and its floor is found under its roof") {
  const Mesh cave = make(R"({"type": "sculpt", "solid": true, "triangles": 20000, "cell": 0.4, "steps": [
      {"type": "sphere", "op": "subtract", "radius": 12}, {"noise": {"size": 4, "amount": 0.3}}]})");
  CHECK(volume(cave) == about(-7238, 0.03));
  CHECK(cave.triangle_count() <= 20000);
  CHECK(cave.parts.size() > 1);
  CHECK(open_length(triangles(cave, [](size_t part) { return part % 4; })) == 0);
  CHECK(height_at(SurfaceQuery(cave, {}), 0, 0) == about(-12, 0.03));
}

TEST_CASE("sculpted steps mirror, blend and carry their colours") {
  const Mesh mesh = make(R"({"type": "sculpt", "color": "#ff0000", "steps": [
      {"type": "sphere", "radius": 1, "position": [-1.1, 0, 0], "mirror": "x"},
      {"type": "box", "size": 0.4, "smooth": 0.3, "color": "#0000ff"},
      {"type": "plane", "op": "paint", "position": [0, -0.8, 0], "color": "#00ff00"}]})");
  CHECK(near(mesh.bounds.max, {2.1, 1, 1}, 0.05F));
  bool joined = false;
  for (const MeshVertex& vertex : mesh.vertices) {
    if (vertex.position.y < -0.9F) CHECK(vertex.color.g == 255);
    if (vertex.position.y > 0.9F) CHECK(vertex.color == glm::u8vec4(255, 0, 0, 255));
    joined |= std::abs(vertex.position.x) < 0.1F && vertex.color.b > 200;
  }
  CHECK(joined);
}

TEST_CASE("terrain has its features, keeps its budget, favours its focus and never cracks") {
  const Mesh land = make(R"({"type": "terrain", "size": 400, "focus": 15, "triangles": 16000, "steps": [
      {"raise": 1, "noise": {"size": 12, "amount": 0.5}},
      {"at": [5, 0], "radius": [4, 2], "level": -2},
      {"at": [-100, 50], "falloff": 60, "raise": 30},
      {"points": [[-9, 3, 9], [9, 5, 9]], "radius": 1, "follow": true, "paint": {"r": 1}}]})");
  CHECK(land.triangle_count() <= 16000);
  CHECK(land.triangle_count() > 15000);
  CHECK(land.parts.size() > 1);
  CHECK(open_length(triangles(land, [](size_t part) { return part % 3; })) == about(1600));
  CHECK(std::ranges::count_if(triangles(land),
                              [](const Triangle& face) { return glm::length(face.at(0)) < 40; }) > 5000);
  const SurfaceQuery ground(land, {});
  CHECK(height_at(ground, 8, 0) == about(-2));
  CHECK(height_at(ground, -100, 50) == about(31, 0.05));
  CHECK(height_at(ground, 0, 9) == about(4, 0.01));
  CHECK(ground.below({0, 9, 9}).value_or(SurfaceQuery::Hit()).paint.r == about(1));
}

TEST_CASE("a height image has its top toward -Z") {
  Workshop shop;
  save_png(shop.folder.path() / "slope.png", {1, 2, Image::Depth::Bits8, {255, 255, 255, 255, 0, 0, 0, 255}});
  const auto land =
      shop.get(R"({"type": "terrain", "size": 10, "resolution": 8, "image": "slope.png", "height": 4})");
  CHECK(normals_agree(*land));
  CHECK(height_at(SurfaceQuery(*land, {}), 0, -2.5F) == about(3));
}

TEST_CASE("a surface query gives the highest floor below a point of the placed mesh") {
  const Mesh shelves = make(R"({"type": "box", "repeat": {"count": 2, "offset": [0, 3, 0]}})");
  const SurfaceQuery query(shelves, {.position = {10, 1, 0}, .scale = {-2, 1, 1}});
  CHECK(height_at(query, 10.9F, 0) == about(4.5));
  CHECK(height_at(query, 10, 0, 4) == about(1.5));
  CHECK_FALSE(query.below({10, 1, 0}));
  CHECK_FALSE(query.below({11.1F, 9, 0}));
}

}  // namespace grotto::test
