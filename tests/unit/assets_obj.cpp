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
      {corners + "f 1 2 99999999999", "model.obj:4: expected an index"},
      {corners + "f 1 2 3x", "model.obj:4: expected an index"},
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

TEST_CASE_FIXTURE(ObjFolder, "an L has the same area at any corner, in any plane and far from the origin") {
  const std::array<vec2, 6> outline{{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}};
  for (int first = 0; first < 6; ++first) {
    const quat turn = rotation_from_degrees(vec3(30, 45, 90) * static_cast<float>(first));
    std::string text;
    for (int i = 0; i < 6; ++i) {
      const vec3 at = turn * vec3(outline[(first + i) % 6], 0) + 100.0F * static_cast<float>(first);
      text += fmt::format("v {} {} {}\n", at.x, at.y, at.z);
    }
    CHECK(load(text + "f 1 2 3 4 5 6").area() == about(3));
  }
}

TEST_CASE_FIXTURE(ObjFolder, "a scribble of a face makes no more triangles than it has corners") {
  Random random(1);
  std::string text;
  std::string face = "f";
  for (int i = 1; i <= 2000; ++i) {
    text += fmt::format("v {} {} 0\n", random.unit(), random.unit());
    face += fmt::format(" {}", i);
  }
  CHECK(load(text + face).triangle_count() == 1998);
}

TEST_CASE_FIXTURE(ObjFolder, "faces without normals or UVs get their own, beside faces that have them") {
  const Mesh mesh = load(corners + "vt 0.5 0.25\nvn 0 0.6 0.8\nf 1/1/1 2/1/1 3/1/1\nf 3 2 1");
  const auto faces = triangles(mesh);
  for (int i = 0; i < 3; ++i) {
    CHECK(near(faces[0].corners[i].normal, {0, 0.6, 0.8}));
    CHECK(faces[0].corners[i].uv == vec2(0.5, 0.25));
    CHECK(near(faces[1].corners[i].normal, {0, 0, -1}));
    CHECK(faces[1].corners[i].uv == vec2(0));
  }
}

TEST_CASE_FIXTURE(ObjFolder, "ZBrush's polypaint gives vertex colours") {
  const Mesh mesh = load(corners + "#MRGB ffff8000ff0000ff\n#MRGB ff010203\nf 1 2 3");
  CHECK(mesh.vertices[0].color == glm::u8vec4(255, 128, 0, 255));
  CHECK(mesh.vertices[2].color == glm::u8vec4(1, 2, 3, 255));
}

TEST_CASE_FIXTURE(ObjFolder, "a missing library gives a placeholder that stands out, and a warning") {
  const vec3 color = load("mtllib gone.mtl\nusemtl oak\n" + corners + "f 1 2 3").materials[0].color;
  CHECK(color.g < color.r / 2);
  CHECK(has(inputs.warnings().at(0), R"(model.obj:1: cannot find the material library "gone.mtl")"));
}

TEST_CASE_FIXTURE(ObjFolder, "libraries as people type them give the same material") {
  const Path map = write("wood.png", "");
  for (const char* library :
       {"newmtl Oak #2\nKd 0.5 0.5 0.5\nmap_Kd wood.png", "NEWMTL oak #2\r  kd\t.5\r  MAP_KD \"wood.png\"\r",
        "newmtl Oak #2 # planks\nKd 5e-1 +0.5 0.5 # grey\nmap_Kd .\\wood.png # scanned\n"}) {
    INFO(std::string(library));
    write("a.mtl", library);
    const Mesh mesh = load("mtllib a.mtl # ours\nusemtl Oak #2\n" + corners + "f 1 2 3");
    CHECK(near(mesh.materials[0].color, vec3(0.5)));
    CHECK(mesh.materials[0].color_map == map);
    CHECK(inputs.warnings().empty());
  }
}

TEST_CASE_FIXTURE(ObjFolder, "a library's bad numbers are never read as other numbers") {
  const std::string model = "mtllib a.mtl\nusemtl a\n" + corners + "f 1 2 3";
  write("a.mtl", "newmtl a\nKd 0,8 0,8 0,8");
  CHECK(has(error_of([&] { load(model); }), "a.mtl:2: expected a number with a decimal point"));
  write("a.mtl", "newmtl a\nd 1e39\nKd spectral oak.rfl\nmap_Kd oak.png");
  CHECK(load(model).materials[0].color == vec3(1));
  CHECK(has(inputs.warnings().at(0), "a.mtl:2: d is left out"));
}

TEST_CASE_FIXTURE(ObjFolder, "OBJ files past a limit are refused") {
  const auto refusal = [&](const std::string& start, const auto& part, int count) {
    std::string text = corners + start;
    for (int i = 0; i < count; ++i) text += part(i);
    return error_of([&] { load(text); });
  };
  CHECK(has(refusal(
                "f", [](int) { return " 1"; }, 65'537),
            "limit of 65536 corners"));
  CHECK(has(refusal(
                "", [](int i) { return fmt::format("usemtl {}\n", i); }, 16'385),
            "limit of 16384 materials"));
  CHECK(has(refusal(
                "", [](int i) { return fmt::format("mtllib {}\n", i); }, 1025),
            "limit of 1024 material"));
  CHECK(inputs.warnings().size() == 101);
  std::string wide_face = "f";
  for (int i = 0; i < 20'000; ++i) wide_face += " 1 2 3";
  CHECK(has(refusal(
                "", [&](int) { return wide_face + "\n"; }, 140),
            "limit of 8000000 triangles"));
  std::filesystem::resize_file(path() / "model.obj", max_file_bytes + 1);
  CHECK(has(error_of([&] { load_obj(path() / "model.obj", inputs); }), "limit of 1024 MiB"));
}

}  // namespace grotto::test
