#include <fmt/core.h>

#include <cmath>

#include "assets/obj.h"
#include "assets_support.h"

namespace grotto::test {
namespace {

const std::string corners = "v 0 0 0\nv 2 0 0\nv 0 2 0\n";

struct ObjFolder : Folder {
  Mesh load(const std::string& text) { return load_obj(write("model.obj", text), inputs); }
  Inputs inputs;
};

}  // namespace

TEST_CASE_FIXTURE(ObjFolder, "a concave face has its true area whichever corner comes first") {
  for (const char* face : {"f 1 2 3 4", "f 2 3 4 1", "f 3 4 1 2", "f 4 3 2 1"}) {
    const Mesh dart = load(std::string("v 5 0 0\nv 5 2 1\nv 5 4 0\nv 5 2 4\n") + face);
    CHECK(dart.area() == about(6));
    CHECK(normals_agree(dart));
  }
}

TEST_CASE_FIXTURE(ObjFolder, "a face may have hundreds of corners") {
  std::string text;
  std::string face = "f";
  for (int i = 0; i < 400; ++i) {
    text += fmt::format("v {} {} 0\n", std::cos(i * M_PI / 200), std::sin(i * M_PI / 200));
    face += fmt::format(" {}", i + 1);
  }
  CHECK(load(text + face).triangle_count() == 398);
  CHECK(load(text + face).area() == about(M_PI));
}

TEST_CASE_FIXTURE(ObjFolder, "files as exporters write them load like a clean one") {
  for (const std::string& text :
       {"\xEF\xBB\xBF" + corners + "f 1 2 3", corners + "f 1 2 \\\r\n 3\r\n", corners + "f 1 2 3 # roof\n",
        corners + "# from C:\\art\\\nf -3 -2 -1\n", corners + "f 1//0 2//0 3//0\n", "f 1 2 3\n" + corners,
        corners + "vn 0 0 0\nvt 0.5\nf\t1/1/1 2//1 3\nl 1 2\n",
        std::string("v +0 0 0 1\nv 2. 0 1e-60\nv 0 .2E1 0\nf 1 2 3")}) {
    INFO(text);
    const Mesh mesh = load(text);
    CHECK(mesh.area() == about(2));
    CHECK(normals_agree(mesh));
  }
}

TEST_CASE_FIXTURE(ObjFolder, "bad OBJ files are refused with the line and cause") {
  const std::map<std::string, std::string> files = {
      {corners + "f 1 2 4", "model.obj:4: the vertex index 4 is out of range"},
      {corners + "f 1 2 -4", "model.obj:4: the index -4 is out of range"},
      {corners + "f 0 1 2", "model.obj:4: the vertex index 0"},
      {corners + "f 1/2 2 3", "model.obj:4: the texture index 2"},
      {"v 0,5 0 0", "model.obj:1: expected a number with a decimal point"},
      {"\nv 1e39 0 0", "model.obj:2: expected a number"},
      {"v nan 0 0", "model.obj:1: expected a number"},
      {"", "model.obj: no faces"},
      {std::string("\xFF\xFEv\0 \0001\0\n\0", 10), "model.obj: no faces"},
      {"version 1\noid sha256:00\nsize 12\n", "model.obj: no faces"},
  };
  for (const auto& file : files) {
    const std::string message = error_of([&] { load(file.first); });
    INFO(message);
    CHECK(has(message, file.second));
  }
}

TEST_CASE_FIXTURE(ObjFolder, "vertex colours fill both colour and paint") {
  const Mesh mesh = load("v 0 0 0 1 0.2 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
  CHECK(mesh.color_is_paint);
  CHECK(mesh.vertices[0].color == glm::u8vec4(255, 51, 0, 255));
  CHECK(mesh.vertices[0].paint == glm::u8vec4(255, 51, 0, 0));
  CHECK(mesh.vertices[1].color == glm::u8vec4(255));
}

TEST_CASE_FIXTURE(ObjFolder, "libraries and textures are found however they are named") {
  const Path bark = write("maps/Old Bark.png", "");
  write("My Wood.mtl",
        "\xEF\xBB\xBFnewmtl old oak\r\nKd 0 0 0\r\nTr 1\r\nmap_Kd -s 2 2 1 C:\\art\\MAPS\\old bark.PNG\r\n");
  write("glass.mtl", "newmtl pane\nKd 0 0 1\nd 0.25\nmap_Bump -bm 1 gone.png\n");
  const Mesh mesh = load("mtllib my wood.MTL /elsewhere/glass.mtl\n" + corners +
                         "usemtl old oak\nf 1 2 3\nusemtl pane\nf 3 2 1");
  REQUIRE(mesh.materials.size() == 2);
  CHECK(mesh.materials[0].color_map == bark);
  CHECK(mesh.materials[0].color == vec3(1));
  CHECK(mesh.materials[0].opacity == 1);
  CHECK(mesh.materials[1].opacity == 0.25F);
  CHECK(mesh.materials[1].normal_map == path() / "gone.png");
  REQUIRE(inputs.warnings().size() == 1);
  CHECK(has(inputs.warnings()[0], "gone.png"));
}

}  // namespace grotto::test
