#include "assets/image.h"
#include "scene_support.h"
#include "tools/resource_tables.h"

using namespace grotto;
using namespace grotto::test;

namespace {

class Stock : public SceneFixture {
 public:
  void write_image(const std::string& name, ivec2 size, uint8_t level = 0) const {
    save_png(folder.path() / name,
             {size.x, size.y, Image::Depth::Bits8, std::vector<uint8_t>(size_t{4} * size.x * size.y, level)});
  }
  void take(const std::string& keys) {
    load(keys);
    inventory = take_inventory(*world, library(), inputs.warnings());
  }

  Inventory inventory;
};

template <class Row>
const Row& row(const std::vector<Row>& rows, const std::string& name) {
  const auto found = std::ranges::find(rows, name, &Row::name);
  REQUIRE_MESSAGE(found != rows.end(), name);
  return *found;
}

std::string marks(const ResourceUse& use) {
  std::string text;
  for (const Remark& remark : use.remarks) text += mark_name(remark.mark) + ": " + remark.why;
  return text;
}

}  // namespace

TEST_CASE_FIXTURE(Stock, "the inventory counts objects once, however many of their parts use a thing") {
  write_image("oak.png", {4, 2});
  take(R"("materials": {"top": {"color_map": "oak.png"}, "leg": {"color_map": "oak.png", "roughness": 1},
                        "cloth": {"effects": ["bend"]}},
    "shapes": {"table": {"parts": [{"type": "box", "material": "top"}, {"type": "box", "material": "leg"}]}},
    "objects": [{"shape": "table"}, {"shape": "table", "spin": 9}, {"shape": "table", "material": "cloth"}],
    "scatter": [{"shape": "table", "count": 5, "area": {"radius": 9}}])");
  const TextureUse& oak = row(inventory.textures, "oak.png");
  CHECK(oak.size == ivec2(4, 2));
  CHECK(oak.bytes == 4 * (8 + 2 + 1));
  CHECK(oak.materials == std::set<std::string>{"leg", "top"});
  CHECK(oak.objects == 7);
  CHECK(row(inventory.materials, "leg").objects == 7);
  CHECK(row(inventory.materials, "cloth").objects == 1);
  CHECK(row(inventory.materials, "cloth").effects == std::set<std::string>{"bend"});
  const MeshUse& table = row(inventory.meshes, "table");
  CHECK(table.triangles == 24);
  CHECK(table.objects == 8);
  // Two parts, in the one-sided multi-draw and in the two-sided one.
  CHECK(table.batches == 4);
  CHECK(inventory.multi_draws == 2);
  CHECK(marks(oak).empty());
  CHECK(marks(table).empty());
}

TEST_CASE_FIXTURE(Stock, "what nothing reaches is unused, and what only a shape or an effect uses is not") {
  write_image("old.png", {2, 2});
  take(R"("materials": {"old": {"color_map": "old.png"}, "craft": {}},
    "shapes": {"spare": {"type": "box"}, "wing": {"type": "plane"}, "ship": {"parts": ["wing"], "material": "craft"}},
    "prefabs": {"idle": {"shape": "spare"}},
    "effects": {"sparks": {"model": "ship"}})");
  CHECK(has(marks(row(inventory.materials, "old")), "unused"));
  CHECK(has(marks(row(inventory.textures, "old.png")), R"(unused material "old")"));
  CHECK(has(marks(row(inventory.meshes, "spare")), "unused"));
  CHECK(marks(row(inventory.materials, "craft")).empty());
  CHECK(row(inventory.meshes, "ship").effects == std::set<std::string>{"sparks"});
  CHECK(std::ranges::count(inventory.meshes, "wing", &MeshUse::name) == 0);
}

TEST_CASE_FIXTURE(Stock, "copies, small textures and oversized ones are marked") {
  write_image("a.png", {2, 2}, 10);
  write_image("a_copy.png", {2, 2}, 10);
  write_image("b.png", {2, 2}, 20);
  write_image("wide.png", {oversized_texture_side + 1, 1});
  take(R"("materials": {"a": {"color_map": "a.png"}, "b": {"color_map": "b.png", "normal_map": "a_copy.png"},
                        "wide": {"color_map": "wide.png"}, "red": {"color": "#f00"}, "scarlet": {"color": [1, 0, 0]}},
    "shapes": {"crate": {"type": "box"}, "chest": {"type": "box", "size": 1}},
    "objects": [{"shape": "crate", "material": "a"}, {"shape": "crate", "material": "b"}, {"shape": "crate", "material": "wide"},
                {"shape": "crate", "material": "red"}, {"shape": "chest", "material": "scarlet"}])");
  CHECK(has(marks(row(inventory.textures, "a_copy.png")), "the same picture as a.png"));
  CHECK(marks(row(inventory.textures, "b.png")).empty());
  CHECK(has(marks(row(inventory.textures, "wide.png")), "oversized"));
  CHECK(has(marks(row(inventory.materials, "b")), "atlas"));
  CHECK(marks(row(inventory.materials, "wide")).empty());
  CHECK(has(marks(row(inventory.materials, "scarlet")), "the same values as red"));
  CHECK(has(marks(row(inventory.meshes, "chest")), "the same geometry as crate"));
}

TEST_CASE_FIXTURE(Stock, "missing textures, libraries and materials are listed with what wants them") {
  folder.write("hut.obj", "mtllib hut.mtl\nusemtl roof\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  folder.write("text.png", "not a picture");
  take(R"("materials": {"wall": {"color_map": "gone.png", "normal_map": "text.png"}},
    "objects": [{"shape": "hut.obj"}, {"shape": {"type": "box"}, "material": "wall"}])");
  CHECK(inventory.textures.empty());
  CHECK(row(inventory.missing, folder.path() / "gone.png").used_by == "wall");
  CHECK(row(inventory.missing, folder.path() / "text.png").fatal);
  CHECK(row(inventory.missing, "hut.mtl").kind == "material library");
  CHECK(row(inventory.missing, "roof").kind == "material");
}

TEST_CASE("references go on past the first missing name, and through cycles") {
  Inputs inputs;
  const SceneFile file = read_scene_file(Json::parse(R"({
    "prefabs": {"loop": {"objects": [{"prefab": "loop"}, {"shape": "no.obj"}]}},
    "objects": [{"prefab": "loop", "material": "tin"}, {"prefab": "shed"}],
    "scatter": [{"choices": ["fern"]}]})",
                                                     "yard.json"),
                                         inputs);
  const References references(file);
  REQUIRE(references.missing().size() == 4);
  CHECK(row(references.missing(), "no.obj").used_by == "yard.json:2");
  CHECK(row(references.missing(), "tin").kind == "material");
  CHECK(row(references.missing(), "shed").kind == "prefab");
  CHECK(row(references.missing(), "fern").kind == "shape");
  CHECK(References(references.patched()).missing().empty());
}

TEST_CASE("tables sort numbers by size and not by their text") {
  Inventory inventory;
  for (const size_t bytes : {900'000, 2'000'000, 30})
    inventory.textures.push_back({{std::to_string(bytes)}, {}, bytes});
  ResourceTable table = tables_of(inventory).front();
  CHECK(table.rows.front().cells[1].text == "2.0 MB");
  table.sort(1, false);
  CHECK(table.rows[1].cells[1].text == "900.0 kB");
  table.sort(0, true);
  CHECK(table.rows.front().cells[0].text == "900000");
}
