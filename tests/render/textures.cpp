#include "rig.h"

namespace grotto::test {
namespace {

using namespace std::string_literals;

// What a shader reads from an image's middle, as a colour map and as data.
struct Probe {
  explicit Probe(const std::string& image) {
    const Folder folder;
    if (!image.empty()) folder.write("probe/image", image);
    folder.write("probe/effect.json", R"({"resources": {"read": {"format": "rgba32f", "size": [1, 1]}},
                                          "passes": [{"stage": "post", "compute": "read.comp"}]})");
    folder.write("probe/read.comp", R"(layout(local_size_x = 1) in;
      uniform sampler2D tint;  // [color, image]
      uniform sampler2D data;  // [image]
      void main() {
        vec4 color = textureLod(tint, vec2(0.5), 0.0);
        imageStore(read_image, ivec2(0), vec4(color.rgb, textureLod(data, vec2(0.5), 0.0).r));
      })");
    Rig rig(R"({"effects": {"probe": true}})", {}, {16, 16}, {folder.path()});
    rig.draw();
    const vec4 texel = rig.texture("probe_read").at(0, 0);
    color = texel;
    data = texel.a;
    warnings = rig.session().warnings();
  }

  vec3 color;
  float data = 0;
  std::vector<std::string> warnings;
};

}  // namespace

TEST_CASE("only colour maps are sRGB") {
  const Probe grey("P5 1 1 255\n\x80");
  CHECK(grey.color.r == doctest::Approx(0.2159).epsilon(0.002));
  CHECK(grey.data == doctest::Approx(128 / 255.0));
}

TEST_CASE("a 16-bit map reaches the shader with all its bits") {
  // One grey pixel of 0x1234.
  const Probe deep(
      "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\0\x01\0\0\0\x01\x10\0\0\0\0\x6A\xEE\x47\x16"
      "\0\0\0\x0BIDAT\x78\x9C\x63\x10\x32\x01\0\0\x5B\0\x47\x96\xFB\x1B\x65\0\0\0\0IEND\xAE\x42\x60\x82"s);
  CHECK(deep.data * 65535 == doctest::Approx(0x1234));
  CHECK(deep.color.r == doctest::Approx(linear_from_srgb(vec3(deep.data)).r).epsilon(1e-4));
}

TEST_CASE("a missing texture is magenta, with a warning") {
  const Probe missing("");
  CHECK(missing.color.r > missing.color.g + 0.3F);
  REQUIRE(missing.warnings.size() == 1);
  CHECK(has(missing.warnings[0], "the texture is missing"));
}

}  // namespace grotto::test
