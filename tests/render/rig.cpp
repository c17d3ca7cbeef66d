#include "rig.h"

#include <algorithm>

#include "gl/context.h"
#include "render/view.h"

namespace grotto::test {

void make_context_current() {
  // Never destroyed: the driver's own exit handlers may run first.
  [[maybe_unused]] static const auto* const context = new gl::HeadlessContext();
  setenv("GROTTO_HOME", source_dir.c_str(), 0);
}

Rig::Rig(const std::string& scene, const std::vector<std::string>& settings, ivec2 size,
         const std::vector<Path>& effect_folders) {
  make_context_current();
  SessionOptions options{
      .target = {scene.starts_with('{') ? folder_.write("scene.json", scene).string() : scene},
      .size = size,
      .assignments = {"antialias.enabled=false", "display.settle_frames=1"},
      .effect_folders = effect_folders};
  options.assignments.insert(options.assignments.end(), settings.begin(), settings.end());
  session_ = std::make_unique<Session>(options);
}

Rig::~Rig() {
  for (const std::string& error : gl::take_errors()) FAIL_CHECK(error);
}

Texels Rig::draw(double time) {
  session_->seek(time);
  session_->draw_settled();
  return texture("display_color");
}

ivec2 Rig::pixel_of(vec3 position) const {
  const Camera& camera = session_->camera;
  const vec2 size = session_->size();
  const vec2 lens = std::tan(glm::radians(camera.fov / 2)) * size / size.y;
  const vec4 clip =
      perspective_view({camera.position, camera.target - camera.position}, lens, camera.near, 1, size)
          .to_clip *
      vec4(position, 1);
  return glm::floor((vec2(clip) / clip.w * 0.5F + 0.5F) * size);
}

vec4 Rig::at(const Texels& picture, vec3 position) const {
  const ivec2 pixel = pixel_of(position);
  REQUIRE(pixel == glm::clamp(pixel, ivec2(0), ivec2(picture.size) - 1));
  return picture.at(pixel.x, pixel.y);
}

float brightness(vec4 color) { return glm::dot(vec3(color), vec3(0.2126F, 0.7152F, 0.0722F)); }

vec4 mean(const Texels& texels) {
  glm::dvec4 sum(0);
  for (const vec4& texel : texels.values) sum += texel;
  return sum / static_cast<double>(texels.values.size());
}

float share(const Texels& texels, const std::function<bool(vec4)>& test) {
  return static_cast<float>(std::ranges::count_if(texels.values, test)) /
         static_cast<float>(texels.values.size());
}

float share_changed(const Texels& a, const Texels& b, float tolerance) {
  REQUIRE(a.size == b.size);
  int changed = 0;
  for (size_t i = 0; i < a.values.size(); ++i) {
    const vec4 gap = glm::abs(a.values[i] - b.values[i]);
    changed += gap.r <= tolerance && gap.g <= tolerance && gap.b <= tolerance ? 0 : 1;
  }
  return static_cast<float>(changed) / static_cast<float>(a.values.size());
}

bool all_finite(const Texels& texels) {
  return std::ranges::all_of(texels.values,
                             [](vec4 texel) { return std::isfinite(texel.r + texel.g + texel.b + texel.a); });
}

}  // namespace grotto::test
