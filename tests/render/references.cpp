#include "rig.h"

using namespace grotto;
using namespace grotto::test;

TEST_CASE("each gallery scene matches its reference picture") {
  for (const SceneSummary& scene : list_scenes(source_dir)) {
    INFO("scene ", scene.name);
    Rig rig(scene.name,
            {"quality=low", "antialias.enabled=true", "display.settle_frames=8", "scene.keep_nans=true"},
            {256, 144});
    rig.draw(0.25);
    CHECK(rig.session().warnings().empty());
    CHECK(all_finite(rig.light()));
    const Image picture = rig.session().read_picture();
    const Path file = source_dir / "tests/references" / (scene.name + ".png");
    if (std::getenv("GROTTO_RENEW") != nullptr) save_png(file, picture);

    Inputs inputs;
    const Image reference = load_image(file, inputs);
    REQUIRE(reference.bytes.size() == picture.bytes.size());
    double error = 0;
    double contrast = 0;
    for (size_t i = 4; i < picture.bytes.size(); ++i) {
      error += std::abs(picture.bytes[i] - reference.bytes[i]);
      contrast += std::abs(reference.bytes[i] - reference.bytes[i - 4]);
    }
    const double channels = 3.0 * picture.width * picture.height;
    CHECK(contrast / channels > 1);  // a blank reference would prove nothing
    CHECK(error / channels < 2);
  }
}
