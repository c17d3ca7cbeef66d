#include <fmt/format.h>

#include "assets/image.h"
#include "scene_support.h"
#include "tools/import.h"

using namespace grotto;
using namespace grotto::test;

namespace {

const std::string blender = "# Blender 3.4.1\n# www.blender.org\n";
const std::string maya = "# This file uses centimeters as units for non-parametric coordinates.\n\n";
const std::string max =
    "# 3ds Max Wavefront OBJ Exporter v0.97b - (c)2007 guruware\n# File Created: 01.02.2020\n";
const std::string box_faces = "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";

std::string box_corners(vec3 low, vec3 high) {
  std::string text;
  for (int i = 0; i < 8; ++i) {
    const vec3 corner = glm::mix(low, high, glm::bvec3((i & 1) != 0, (i & 2) != 0, (i & 4) != 0));
    text += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
  }
  return text;
}

std::string box(vec3 low = {-1, 0, -1}, vec3 high = {1, 3, 1}) { return box_corners(low, high) + box_faces; }

class Imports : public SceneFixture {
 public:
  Import plan(const std::string& obj, const FrameOptions& frame = {}) const {
    return Import({folder.write("art/Old Crate.obj", obj), "", folder.path() / "prefabs", frame});
  }
  std::string problems(const std::string& obj) const {
    return fmt::format("{}", fmt::join(plan(obj).problems, "\n"));
  }
  void write_image(const std::string& name, std::vector<uint8_t> texel) const {
    save_png(folder.write(name, ""), {1, 1, Image::Depth::Bits8, std::move(texel)});
  }
  World& place(const Import& model) {
    model.write();
    return load(R"("layers": ["prefabs/old_crate/old_crate.json"], "objects": [{"prefab": "old_crate"}])");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Imports, "units come from the header, then from the exporter's habit, then from the size") {
  const Import stated = plan(maya + box({-10, 0, -10}, {10, 90, 10}));
  CHECK(stated.exporter == "Maya");
  CHECK(stated.units.doubt.empty());
  CHECK(close(stated.bounds.size(), {0.2, 0.9, 0.2}));

  CHECK(plan(blender + box()).units.choice == "m");
  CHECK(plan(blender + box()).units.doubt.empty());
  CHECK(has(plan(blender + box({-10, 0, -10}, {10, 30, 10})).units.doubt, "0.3 m with --units cm"));
  CHECK(plan(blender + box({-10, 0, -10}, {10, 90, 10})).units.choice == "cm");
  CHECK(plan(blender + box({-90, 0, -90}, {90, 9, 90})).units.choice == "m");
  CHECK(plan(blender + box({-100, 0, -100}, {100, 900, 100})).units.choice == "mm");
  CHECK(plan(max + box()).units.choice == "in");
  CHECK(!plan(max + box()).units.doubt.empty());
  CHECK(plan(box({-10, 0, -10}, {10, 90, 10})).units.choice == "cm");
  CHECK(!plan(box()).units.doubt.empty());
}

TEST_CASE_FIXTURE(Imports, "the plane that a model stands on says which way is up") {
  CHECK(plan(blender + box()).up.doubt.empty());
  const Import lying = plan(blender + box({-1, -0.5, 0}, {1, 2, 3}));
  CHECK(lying.up.choice == "z");
  // Its front, toward -Y, now faces +Z.
  CHECK(close(lying.bounds.min, {-1, 0, -2}));
  CHECK(close(lying.bounds.max, {1, 3, 0.5}));
  CHECK(has(plan(blender + box(vec3(-1), vec3(1))).up.doubt, "--up z"));
  CHECK(has(plan(blender + box(vec3(0), vec3(1))).up.doubt, "--up z"));
  CHECK(has(plan(blender + box({0, -1, -1}, vec3(1))).up.doubt, "--up x"));
}

TEST_CASE_FIXTURE(Imports, "each axis that --up names ends up pointing up") {
  const std::string obj = box({-1, -2, -3}, {4, 5, 6});
  for (const auto& [axis, top] : {std::pair("x", 4), {"y", 5}, {"z", 6}, {"-x", 1}, {"-y", 2}, {"-z", 3}}) {
    const Import model = plan(obj, {.units = "m", .up = axis, .pivot = "keep"});
    CHECK(model.bounds.max.y == doctest::Approx(top));
    CHECK(model.up.doubt.empty());
  }
  CHECK(close(plan(obj, {.height = 18, .up = "z", .pivot = "center", .turn = 90}).bounds.max, {7, 9, 5}));
}

TEST_CASE_FIXTURE(Imports,
                  "a pivot at the model's foot stays, and any other goes to the middle of its base") {
  CHECK(close(plan(blender + box({0, -0.2, -0.1}, {1, 2, 0.1})).bounds.min, {0, -0.2, -0.1}));
  CHECK(close(plan(blender + box({10, 0, 5}, {12, 2, 6})).bounds.min, {-1, 0, -0.5}));
  CHECK(close(plan(blender + box(vec3(-1), vec3(1))).bounds.min, {-1, 0, -1}));
}

TEST_CASE_FIXTURE(Imports, "faults of the surface are reported, and a sound one has none") {
  CHECK(problems(box()).empty());
  CHECK(has(problems(box({1, 0, -1}, {-1, 3, 1})), "inside out"));
  CHECK(has(problems(box() + "f 1 2 2\n"), "no area"));
  CHECK(has(problems(box() + "f 1 3 4 2\n"), "repeat another"));
  CHECK(plan(box() + "f 1 3 4 2\nf 1 2 2\n").triangles == 12);
  const std::string lidless = box_corners(vec3(0), vec3(1)) + box_faces.substr(10);
  CHECK(has(problems(lidless), "4 edges are open"));
  CHECK(has(problems(lidless + "f 2 4 3 1\n"), "opposite ways along 4 edges"));
  CHECK(has(error_of([&] { plan("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"); }), "area"));
}

TEST_CASE_FIXTURE(Imports, "the prefab needs nothing of the artist's folder") {
  write_image("art/a/Wood.png", {200, 100, 0, 255});
  write_image("art/b/wood.png", {128, 128, 255, 255});
  write_image("sourceimages/mask.png", {255, 255, 255, 255});
  folder.write("art/crate.mtl",
               "newmtl Oak.001\nKd 1 0.5 0\nmap_Kd a\\Wood.png\nbump b/wood.png\nmap_d C:\\work\\mask.png\n");
  const Import model = plan(maya + "mtllib crate.mtl\nusemtl Oak.001\n" + box({40, 0, 40}, {60, 50, 80}));
  remove_all(folder.path() / "art");
  remove_all(folder.path() / "sourceimages");
  const World& placed = place(model);
  CHECK(inputs.warnings().empty());
  CHECK(close(placed.bounds.min, {-0.1, 0, -0.2}));
  CHECK(close(placed.bounds.max, {0.1, 0.5, 0.2}));
  const Instance& crate = placed.fixed.at(0);
  CHECK(material_of(crate).name == "old_crate_oak_001");
  CHECK(close(vec4(value_of(crate, "material", "color").number), {1, 0.5, 0}));
  CHECK(load_image(value_of(crate, "material", "color_map").text, inputs).bytes[0] == 200);
  CHECK(load_image(value_of(crate, "material", "normal_map").text, inputs).bytes[0] == 128);
  CHECK(exists(Path(value_of(crate, "cutout", "mask").text)));
}

TEST_CASE_FIXTURE(Imports, "textures that cannot be used are named") {
  write_image("art/height.png", {90, 90, 90, 255});
  folder.write("art/paint.tif", "II*");
  folder.write("art/crate.mtl",
               "newmtl a\nmap_Kd paint.tif\nbump height.png\nmap_d gone.png\nmap_Ks shine.png\n");
  const std::string report = problems("mtllib crate.mtl\nusemtl a\n" + box());
  for (const char* part : {"paint.tif", "grey height map", "gone.png is missing", "map_Ks", "no UVs"})
    CHECK_MESSAGE(has(report, part), report);
}

TEST_CASE_FIXTURE(Imports, "a folder that appears between the check and the writing is left alone") {
  const Import model = plan(box());
  const Path mine = folder.write("prefabs/old_crate/old_crate.json", "mine");
  CHECK(has(error_of([&] { model.write(); }), "exists already"));
  CHECK(inputs.text(mine) == "mine");
  CHECK(has(error_of([&] { plan(box()); }), "exists already"));
}
