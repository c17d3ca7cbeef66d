#include "ui/mark_picker.h"

#include <cmath>
#include <utility>

#include "gl/context.h"
#include "render/texture_cache.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr int largest_side = 512;

// In sRGB, as the interface draws. Its bottom row stays first.
Image shown_image(const gl::Texture& texture) {
  int level = 0;
  while (texture.shape().level_size(level).x > largest_side) ++level;
  const ivec3 size = texture.shape().level_size(level);
  Image image{size.x, size.y};
  for (const vec4& texel : texture.read(level)) {
    const vec4 shown = glm::clamp(texel, 0.0F, 1.0F);
    const glm::u8vec4 bytes(vec4(texture.shape().srgb ? vec3(shown) : srgb_from_linear(shown), shown.a) *
                            255.0F);
    image.bytes.insert(image.bytes.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
  }
  return image;
}

}  // namespace

// The effect may be off, so the renderer need not have the texture.
void MarkPicker::load(const Session& session, const Setting& atlas) {
  const std::pair now(atlas.value().text, Stamp::of(atlas.value().text));
  if (std::exchange(loaded_, now) == now) return;
  picture_.reset();
  toast_errors([&] {
    Inputs inputs;
    Composer composer(session.library(), inputs, gl::driver().glsl_version);
    picture_.emplace(shown_image(*TextureCache().get(now.first, atlas.param().color, composer, inputs)));
  });
}

std::optional<size_t> MarkPicker::draw(const Session& session, const ItemList& decals, size_t chosen) {
  const Param* mark = decals.field("mark");
  const Setting* atlas = session.world().settings.find(decals.effect->name + ".atlas");
  if (mark == nullptr || mark->choices.empty() || atlas == nullptr) return {};
  load(session, *atlas);
  const auto across = static_cast<size_t>(std::ceil(std::sqrt(mark->choices.size())));
  const float gap = em(0.125F);
  const size_t columns = 2 * across;
  const vec2 size(std::max(std::floor((room() + gap) / static_cast<float>(columns)) - gap, 1.0F));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  std::optional<size_t> picked;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  for (size_t i = 0; i < mark->choices.size(); ++i) {
    if (i % columns != 0) ImGui::SameLine();
    const vec2 at = cursor();
    if (ImGui::InvisibleButton(mark->choices[i].c_str(), im(size))) picked = i;
    const ImU32 ground = i == chosen ? color::filled : ImGui::IsItemHovered() ? color::hovered : color::field;
    draw.AddRectFilled(im(at), im(at + size), ground, ImGui::GetStyle().FrameRounding);
    const vec2 cell = vec2(i % across, i / across) / static_cast<float>(across);
    const float side = 1 / static_cast<float>(across);
    if (picture_) {
      draw.AddImage(texture_id(picture_->texture()), im(at + 2 * gap), im(at + size - 2 * gap),
                    im(cell + vec2(0, side)), im(cell + vec2(side, 0)));
    }
    tooltip(title_of(mark->choices[i]));
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
  return picked;
}

}  // namespace grotto::ui
