#include <fmt/core.h>

#include <numbers>

#include "assets_support.h"

namespace grotto::test {

using std::numbers::pi;

TEST_CASE("solids are closed, face outward and have their volume") {
  const std::map<std::string, double> solids = {
      {R"({"type": "box", "size": [1, 2, 3], "segments": [2, 3, 4]})", 6},
      {R"({"type": "box", "size": [1, 2, 3], "bevel": 0.1, "segments": 3})", 5.885},
      {R"({"type": "box", "scale": [-1, 2, 1]})", 2},
      {R"({"type": "box", "position": [2, 0, 0], "mirror": ["x"]})", 2},
      {R"({"type": "sphere", "radius": [1, 2, 3], "sides": 64})", 8 * pi},
      {R"({"type": "icosphere", "radius": 1, "segments": 13})", 4 * pi / 3},
      {R"({"type": "cylinder", "radius": 1, "height": 2, "sides": 63, "bevel": 0.01})", 2 * pi},
      {R"({"type": "cone", "radius": 1, "height": 3, "sides": 64, "segments": 3})", pi},
      {R"({"type": "torus", "radius": 2, "thickness": 1, "sides": 64, "segments": 64})", pi * pi},
      {R"({"type": "lathe", "profile": [[0, 1], [1, 1], [1, 0], [0, 0]], "sides": 64})", pi},
      {R"({"type": "tube", "points": [[0, 0, 0], [3, 4, 0]], "radius": 1, "sides": 64})", 5 * pi},
      {R"({"type": "tube", "points": [[0,0,0], [0,5,0], [0,10,1]], "radius": [1, 0], "sides": 64})",
       10.1 * pi / 3},
      {R"({"type": "extrude", "outline": [[0,0], [0,2], [1,2], [1,1], [2,1], [2,0]], "depth": 2, "bevel": 0.02})",
       6},
      {R"({"type": "box", "size": [1, 8, 1], "segments": 32, "deform": {"bend": 90}})", 8},
      {R"({"type": "box", "deform": {"taper": 0.5}})", 7.0 / 12},
      {R"({"type": "box", "segments": [4, 4, 4], "deform": {"noise": {"amount": 0.005}}})", 1},
      {R"({"type": "sculpt", "steps": [{"type": "sphere", "radius": 1}], "triangles": 4000})", 4 * pi / 3},
      {R"({"type": "sculpt", "triangles": 4000, "crease": 40, "steps": [{"type": "sphere", "radius": 1},
           {"type": "plane", "op": "intersect"}]})",
       2 * pi / 3},
  };
  for (const auto& solid : solids) {
    INFO(solid.first);
    const Mesh mesh = make(solid.first);
    CHECK(open_length(triangles(mesh)) == 0);
    CHECK(volume(mesh) == about(solid.second, 0.015));
    CHECK(normals_agree(mesh));
  }
}

TEST_CASE("flat shapes have their area and face the documented way") {
  const Mesh plane = make(R"({"type": "plane", "size": [2, 3], "segments": 3})");
  CHECK(plane.area() == about(6));
  const Mesh pad = make(R"({"type": "disc", "radius": 1, "arc": 270, "sides": 64})");
  CHECK(pad.area() == about(0.75 * pi));
  const Mesh leaf = make(R"({"type": "leaf", "droop": 120, "fold": 20, "segments": 4})");
  for (const Mesh& mesh : {plane, pad, leaf}) {
    CHECK(normals_agree(mesh));
    CHECK(triangles(mesh).back().area_vector().y > 0);
  }
  CHECK(make(R"({"type": "blade"})").triangle_count() == 5);
  CHECK(make(R"({"type": "leaf", "faces": "both"})").triangle_count() == 4);
}

TEST_CASE("a plank's UVs are in metres, with v along its length") {
  for (const Triangle& triangle : triangles(make(R"({"type": "box", "size": [3, 0.1, 0.2]})"))) {
    if (triangle.area_vector().x != 0) continue;
    for (const MeshVertex& corner : triangle.corners) CHECK(corner.uv.y == corner.position.x);
  }
}

TEST_CASE("from, to and anchor place a shape") {
  const Mesh beam = make(R"({"type": "box", "size": 0.2, "from": [1, 2, 3], "to": [5, 2, 3]})");
  CHECK(near(beam.bounds.min, {1, 1.9, 2.9}));
  CHECK(near(beam.bounds.max, {5, 2.1, 3.1}));
  CHECK(make(R"({"type": "box", "anchor": [0, -1, 0]})").bounds.min.y == 0);
}

TEST_CASE("bend, lean and sag move a shape the way they say") {
  CHECK(make(R"({"type": "blade", "length": 1, "width": 0.001, "deform": {"bend": 90}})").bounds.max.x ==
        about(2 / pi, 0.01));
  CHECK(make(R"({"type": "cone", "deform": {"lean": 3, "toward": [0, 0, -1]}})").bounds.min.z == about(-3));
  CHECK(make(R"({"type": "plane", "segments": 2, "deform": {"sag": 0.5}})").bounds.min.y == about(-0.5));
}

TEST_CASE("parts inherit material and colour, and each material makes one part") {
  Workshop shop;
  shop.named = R"({"peg": {"type": "box"}})";
  const auto mesh = shop.get(R"({"material": "wood", "color": "#804020", "paint": {"b": 1}, "parts":
      ["peg", {"shape": "peg", "material": "iron"}, "peg"]})");
  REQUIRE(mesh->parts.size() == 2);
  CHECK(mesh->materials[mesh->parts[0].material].name == "wood");
  CHECK(mesh->parts[0].lods[0].index_count == 72);
  CHECK(mesh->materials[mesh->parts[1].material].name == "iron");
  CHECK(mesh->vertices.back().color == glm::u8vec4(0x80, 0x40, 0x20, 255));
  CHECK(mesh->vertices.back().paint == glm::u8vec4(0, 0, 255, 0));
}

TEST_CASE("rules follow slope, height and lines") {
  Workshop shop;
  shop.named = R"({"edge": [[0.5, 0, -9], [0.5, 0, 9]]})";
  const auto mesh = shop.get(R"({"type": "box", "rules": [{"color": "#000000", "up": [0.5, 0.9]},
      {"paint": {"b": 1}, "y": [0.5, -0.5]}, {"paint": {"r": 1}, "spline": "edge", "radial": [0.5, 0.1]}]})");
  for (const MeshVertex& vertex : mesh->vertices) {
    CHECK((vertex.color.r == 0) == (vertex.normal.y == 1));
    CHECK((vertex.paint.b == 255) == (vertex.position.y < 0));
    CHECK((vertex.paint.r == 255) == (vertex.position.x > 0));
  }
}

TEST_CASE("repeat makes rows, rings and files along a line") {
  const Mesh rows = make(R"({"type": "box", "repeat": [{"count": 3, "offset": [2, 0, 0]},
      {"count": 2, "offset": [0, 0, 2], "stagger": [1, 0, 0]}]})");
  CHECK(rows.triangle_count() == 72);
  CHECK(near(rows.bounds.max, {5.5, 0.5, 2.5}));
  const Mesh ring = make(R"({"type": "box", "position": [3, 0, 0], "repeat": {"count": 4, "turn": 90}})");
  CHECK(near(ring.bounds.size(), {7, 1, 7}));
  const Mesh file =
      make(R"({"type": "box", "size": [4, 1, 1], "repeat": {"count": 3, "points": [[0,0,0], [9,0,0]]}})");
  CHECK(near(file.bounds.size(), {10, 1, 4}));
}

TEST_CASE("jitter depends only on the seed") {
  const auto corner = [](int seed) {
    return make(fmt::format(R"({{"type": "box", "seed": {}, "jitter": {{"position": 1, "rotation": 9}}}})",
                            seed))
        .bounds.max;
  };
  CHECK(corner(1) == corner(1));
  CHECK(corner(1) != corner(2));
}

TEST_CASE("scattered leaves lie where the mask allows, and thin out with the same area") {
  const Mesh crown = make(R"({"type": "icosphere", "radius": 2, "segments": 4, "hidden": true,
      "scatter": {"count": 500, "shape": {"type": "leaf"}, "where": {"y": [0.5, 1]}}})");
  CHECK(crown.triangle_count() == 1000);
  CHECK(crown.bounds.min.y > 0);
  const auto far = triangles(crown, [](size_t) { return 2; });
  CHECK(far.size() < 200);
  double area = 0;
  for (const Triangle& triangle : far) area += glm::length(triangle.area_vector());
  CHECK(area == about(crown.area(), 0.01));
}

TEST_CASE("levels of detail shrink, and stay near their stated error") {
  for (const char* flat : {"false", "true"}) {
    const Mesh ball =
        make(fmt::format(R"({{"type": "sphere", "radius": 3, "sides": 48, "flat": {}}})", flat));
    const auto& lods = ball.parts[0].lods;
    REQUIRE(lods.size() >= 5);
    for (size_t level = 1; level < lods.size(); ++level) {
      CHECK(lods[level].index_count < lods[level - 1].index_count * 0.6);
      const auto faces = triangles(ball, [&](size_t) { return level; });
      double depth = 0;
      for (const Triangle& face : faces) depth += 3 - glm::length(face.at(0) + face.at(1) + face.at(2)) / 3;
      CHECK(depth / static_cast<double>(faces.size()) < lods[level].error * 1.5 + 0.01);
    }
  }
}

TEST_CASE("a distant roof of shingles still covers its ground") {
  const Mesh roof = make(R"({"type": "box", "size": [0.3, 0.02, 0.3], "jitter": {"rotation": 2},
      "repeat": [{"count": 16, "offset": [0.3, 0, 0]}, {"count": 16, "offset": [0, 0, 0.3]}]})");
  const auto far = triangles(roof, [](size_t) { return 2; });
  CHECK(far.size() < roof.triangle_count() / 5);
  float covered = 0;
  for (const Triangle& triangle : far) covered += std::max(triangle.area_vector().y, 0.0F);
  CHECK(covered > 0.8 * 4.8 * 4.8);
}

TEST_CASE("occlusion darkens the floor under a roof, and not in the open") {
  const Mesh mesh =
      make(R"({"occlusion": {"distance": 2}, "parts": [{"type": "plane", "size": 12, "segments": 2},
      {"type": "box", "size": [4, 0.1, 4], "position": [0, 0.8, 0]}]})");
  for (const MeshVertex& vertex : mesh.vertices) {
    if (vertex.position == vec3(0)) CHECK(vertex.color.a < 128);
    if (vertex.position.x == 6) CHECK(vertex.color.a == 255);
  }
}

TEST_CASE("mistakes name their place and cause") {
  Workshop shop;
  shop.named = R"({"a": {"parts": ["b"]}, "b": {"shape": "a"}})";
  const std::map<std::string, std::string> mistakes = {
      {R"({"parts": [{"type": "box", "bevl": 1}]})", R"(parts[0].bevl: unknown key "bevl")"},
      {R"({"type": "cilinder"})", "cylinder"},
      {R"({"shape": "a"})", "contains itself"},
      {R"({"parts": []})", "no faces"},
      {R"({"type": "box", "scale": [1, 0, 1]})", "cannot be 0"},
      {R"({"type": "box", "deform": {"bned": 1}})", "bend"},
      {R"({"type": "tube", "points": [[1, 1, 1], [1, 1, 1]]})", "two different points"},
      {R"({"type": "box", "repeat": [{"count": 1000}, {"count": 1000}]})", "100000 copies"},
      {R"({"type": "sphere", "repeat": {"count": 100000}})", "8000000 triangles"},
      {R"({"type": "box", "repeat": {"count": 99, "scale": 100}})", "too large"},
      {R"({"type": "sculpt", "cell": 0.0001, "steps": [{"type": "box"}]})", "cells along a side"},
      {R"({"type": "sculpt", "steps": [{"type": "plane"}]})", "fills no space"},
  };
  for (const auto& mistake : mistakes) {
    const std::string message = shop.error(mistake.first);
    INFO(message);
    CHECK(has(message, "scene.json:1"));
    CHECK(has(message, mistake.second));
  }
}

TEST_CASE("every example in the manual builds") {
  const std::string manual = Inputs().text(source_dir / "docs/shapes.md");
  const std::string fence = "```json\n";
  REQUIRE(has(manual, fence));
  for (size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
    at += fence.size();
    CHECK(Workshop().error(manual.substr(at, manual.find("```", at) - at)) == "no error");
  }
}

TEST_CASE("a shape too large to make at a first try still comes out whole") {
  const Mesh mesh = make(R"({"parts": [
    {"type": "box", "position": [0, 5, 0]},
    {"type": "plane", "segments": 8, "repeat": {"count": 4000, "offset": [1, 0, 0]}, "jitter": {"skip": 1}},
    {"type": "sphere", "mirror": "x"}, {"type": "terrain", "size": 1, "resolution": 2, "rules": {"y": [0, 1]}}]})");
  CHECK(mesh.triangle_count() == 12 + 2 * 120 + 8);
}

TEST_CASE("shapes past the limit of triangles are counted, not made") {
  for (
      const char* text :
      {R"({"parts": [{"type": "terrain", "resolution": 2048}, {"type": "terrain", "resolution": 2048}]})",
       R"({"type": "box", "segments": [512, 512, 512], "mirror": ["x", "y"]})",
       R"({"shape": {"type": "sphere", "repeat": {"count": 60000}}, "faces": "both"})",
       R"({"type": "box", "scatter": {"count": 1000, "shape": {"type": "box", "repeat": {"count": 1000}}}})"}) {
    CHECK(has(Workshop().error(text), "over the limit of 8000000 triangles"));
  }
}

}  // namespace grotto::test
