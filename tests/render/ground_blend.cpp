#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A white base of cracks and bricks half a metre wide, under red dirt and blue grass.
struct Ground {
  vec4 crack;
  vec4 brick;
};

Ground painted(const std::string& paint, const std::string& stack) {
  Folder folder;
  const std::string base =
      folder
          .write("base.glsl",
                 "vec4 texel(vec2 uv) { return vec4(1, 1, 1, abs(uv.x - 0.25) < 0.25 ? 0.1 : 0.9); }")
          .string();
  const std::string plain =
      folder.write("plain.glsl", "vec4 texel(vec2 uv) { return vec4(1, 1, 1, 0.5); }").string();
  Rig rig(R"({"effects": {"ground_blend": {"dirt_tint": [1, 0, 0], "grass_tint": [0, 0, 1], "dirt": ")" +
          plain + R"(", "grass": ")" + plain + R"("}},
    "objects": [{"shape": {"type": "plane", "size": 2, "paint": )" +
          paint + R"(},
                 "material": {"color": [1, 1, 1], "color_map": ")" +
          base + R"(", "effects": )" + stack + R"(}}],
    "cameras": {"top": {"position": [0, 3, 0.01], "target": [0, 0, 0]}}})");
  rig.draw();
  const Texels albedo = rig.texture("gbuffer_albedo");
  return {rig.at(albedo, {0.25, 0, 0}), rig.at(albedo, {0.75, 0, 0})};
}

bool is_bare(vec4 albedo) { return albedo.g > 0.8F; }
bool is_dirt(vec4 albedo) { return albedo.r > 0.95F && albedo.g < 0.05F && albedo.b < 0.05F; }
bool is_grass(vec4 albedo) { return albedo.b > 0.95F && albedo.r < 0.05F; }

}  // namespace

TEST_CASE("dirt fills the cracks before it covers the bricks, with or without parallax") {
  for (const std::string stack : {R"(["ground_blend"])", R"(["parallax", "ground_blend"])"}) {
    CAPTURE(stack);
    const Ground clean = painted("[0, 0, 0, 0]", stack);
    CHECK((is_bare(clean.crack) && is_bare(clean.brick)));
    const Ground half = painted("[0.4, 0, 0, 0]", stack);
    CHECK((is_dirt(half.crack) && is_bare(half.brick)));
    const Ground buried = painted("[1, 0, 0, 0]", stack);
    CHECK((is_dirt(buried.crack) && is_dirt(buried.brick)));
  }
}

TEST_CASE("grass covers dirt and bricks alike") {
  const Ground ground = painted("[0.4, 1, 0, 0]", R"(["ground_blend"])");
  CHECK((is_grass(ground.crack) && is_grass(ground.brick)));
}
