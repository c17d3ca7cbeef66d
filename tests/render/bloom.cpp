#include "rig.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// A black picture with one lit pixel, which an effect of the test's own writes.
class OnePixel {
 public:
  OnePixel() {
    effects_.write("pixel/effect.json",
                   R"({"summary": "One pixel", "passes": [{"stage": "post", "compute": "pixel.comp"}]})");
    const Path shader = effects_.write("pixel/pixel.comp", R"(layout(local_size_x = 8, local_size_y = 8) in;
      uniform vec2 place = vec2(128.0);  // [0, 256] Where
      uniform bool broken = false;       // NaN instead of light
      void main() {
        ivec2 here = ivec2(gl_GlobalInvocationID.xy);
        float light = broken ? uintBitsToFloat(0x7FC00000u) : 50.0;
        imageStore(scene_color_image, here, vec4(here == ivec2(place) ? light : 0.0));
      })");
    rig = std::make_unique<Rig>(R"({"effects": {"pixel": true, "bloom": {"levels": 4}}})",
                                std::vector<std::string>{}, ivec2(256),
                                std::vector{shader.parent_path().parent_path()});
  }

 private:
  Folder effects_;

 public:
  std::unique_ptr<Rig> rig;
};

}  // namespace

TEST_CASE_FIXTURE(OnePixel, "bloom of a moving one-pixel highlight does not flicker") {
  for (int step = 0; step < 16; ++step) {
    rig->set("pixel.place=" + std::to_string(120 + step) + "," + std::to_string(120 + step / 2));
    rig->draw();
    // All the light over the threshold, and no more, is in the glow.
    CHECK(mean(rig->texture("bloom_chain")).g * 256 * 256 == doctest::Approx(50 - 0.9).epsilon(0.02));
  }
}

TEST_CASE_FIXTURE(OnePixel, "bloom fades with distance, and more levels reach farther") {
  const Texels picture = rig->draw();
  CHECK(picture.at(131, 128).g > picture.at(138, 128).g + 0.02F);
  const float far = rig->texture("bloom_chain").at(90, 64).g;
  rig->set("bloom.levels=6");
  rig->draw();
  CHECK(rig->texture("bloom_chain").at(90, 64).g > 2 * far + 1e-5F);
}

TEST_CASE_FIXTURE(OnePixel, "bloom does not spread a NaN pixel") {
  rig->set("pixel.broken=true");
  rig->draw();
  REQUIRE_FALSE(all_finite(rig->light()));
  CHECK(share(rig->texture("bloom_chain"), [](vec4 texel) { return vec3(texel) == vec3(0); }) == 1);
}
