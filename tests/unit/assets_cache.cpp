#include "assets/mesh_store.h"
#include "assets_support.h"

namespace grotto::test {

TEST_CASE("a shape is built again only when something that it names has changed") {
  Workshop shop;
  const char* text = R"({"parts": ["peg", {"type": "tube", "spline": "rope"}]})";
  shop.named = R"({"peg": {"type": "box"}, "rope": [[0, 0, 0], [1, 0, 0]]})";
  const auto first = shop.get(text);
  shop.cache.trim();
  CHECK(shop.get(text) == first);
  shop.named = R"({"peg": {"type": "box", "size": 4}, "rope": [[0, 0, 0], [1, 0, 0]]})";
  CHECK(shop.get(text)->bounds.max.x == 2);
  shop.named = R"({"peg": {"type": "box"}, "rope": [[0, 0, 0], [7, 0, 0]]})";
  const std::weak_ptr<const Mesh> unheld = shop.get(text);
  CHECK(shop.get(text)->bounds.max.x == about(7));
  shop.cache.trim();
  CHECK(unheld.expired());
}

TEST_CASE("a kept OBJ still reports its files and warnings, and sees its library appear") {
  Workshop shop;
  const Path obj =
      shop.folder.write("a.obj", "mtllib a.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  const auto first = shop.get(R"("a.obj")");
  Inputs later;
  CHECK(shop.cache.get(Json::parse(R"("a.obj")", obj), {}, later) == first);
  CHECK(later.stamps().contains(obj));
  CHECK(later.warnings().size() == 2);
  shop.folder.write("a.mtl", "newmtl red\nKd 1 0 0\n");
  CHECK(shop.get(R"("a.obj")")->materials[0].color == vec3(1, 0, 0));
}

TEST_CASE("a broken OBJ is watched") {
  Workshop shop;
  const Path obj = shop.folder.write("a.obj", "v 0 0");
  CHECK(has(shop.error(R"("a.obj")"), "a.obj:1"));
  CHECK(shop.inputs.stamps().contains(obj));
}

TEST_CASE("a stored mesh comes back whole, or not at all") {
  Workshop shop;
  const auto mesh = shop.get(R"({"type": "sphere", "material": "stone"})");
  store_mesh(7, *mesh);
  const Mesh stored = load_stored_mesh(7).value_or(Mesh());
  CHECK(stored.indices == mesh->indices);
  CHECK(stored.materials == mesh->materials);
  CHECK(stored.area() == mesh->area());
  CHECK_FALSE(load_stored_mesh(8));

  const Path entry = cache_folder() / "shapes/0000000000000007";
  std::string bytes = Inputs().bytes(entry);
  ++bytes[bytes.size() / 2];
  write_file(entry, bytes);
  CHECK_FALSE(load_stored_mesh(7));

  setenv("XDG_CACHE_HOME", entry.c_str(), 1);
  CHECK_NOTHROW(store_mesh(7, *mesh));
}

}  // namespace grotto::test
