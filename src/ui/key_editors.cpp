#include "ui/key_editors.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// The area in which keys are edited. It maps (0, 0) to its bottom left and (1, 1) to its top right.
class Canvas {
 public:
  explicit Canvas(vec2 size) : corner_(cursor() + margin_), size_(glm::max(size - 2 * margin_, 1.0F)) {
    ImGui::InvisibleButton("keys", im(glm::max(size, 1.0F)));
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::field,
                                              ImGui::GetStyle().FrameRounding);
  }

  ImVec2 at(float x, float y) const { return im(corner_ + size_ * vec2(x, 1 - y)); }
  vec2 mouse() const {
    const vec2 share = glm::clamp((from_im(ImGui::GetMousePos()) - corner_) / size_, 0.0F, 1.0F);
    return {share.x, 1 - share.y};
  }

  // Adds, removes and moves keys along x. Returns the key that is chosen.
  CurveKey& edit(Value& value) const {
    std::vector<CurveKey>& keys = value.keys;
    if (keys.empty()) keys.emplace_back();
    int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen"));
    const auto distance = [&](const CurveKey& key) { return std::abs(key.at - mouse().x) * size_.x; };
    auto nearest = std::ranges::min_element(keys, {}, distance);
    const bool on_key = distance(*nearest) < em(0.5F);
    if (ImGui::IsItemActivated()) {
      const CurveKey added{mouse().x, value.sample(mouse().x)};
      if (!on_key) nearest = keys.insert(std::ranges::upper_bound(keys, added.at, {}, &CurveKey::at), added);
      chosen = static_cast<int>(nearest - keys.begin());
    } else if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && on_key && keys.size() > 1) {
      keys.erase(nearest);
    }
    const int last = static_cast<int>(keys.size()) - 1;
    chosen = std::min(chosen, last);
    if (dragging()) {
      keys[chosen].at = std::clamp(mouse().x, chosen > 0 ? keys[chosen - 1].at : 0,
                                   chosen < last ? keys[chosen + 1].at : 1);
    }
    return keys[chosen];
  }

  static bool dragging() {
    const ImGuiIO& io = ImGui::GetIO();
    return item_held() && glm::distance(from_im(io.MousePos), from_im(io.MouseClickedPos[0])) > 2;
  }

 private:
  float margin_ = em(0.35F);
  vec2 corner_;
  vec2 size_;
};

// A curve is shown with room to grow within its range, and the scale holds still during a drag.
vec2 shown_range(const Value& curve, const std::optional<Range>& range) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  if (!item_held()) {
    const Range limits = range.value_or(Range{});
    vec2 span(0);
    for (const CurveKey& key : curve.keys)
      span = {std::min(span.x, key.value.x), std::max(span.y, key.value.x)};
    span = glm::clamp(span == vec2(0) ? vec2(0, 1) : span * 1.5F, vec2(limits.min), vec2(limits.max));
    if (span.x == span.y) span = {limits.min, limits.max};
    storage.SetFloat(ImGui::GetID("low"), span.x);
    storage.SetFloat(ImGui::GetID("high"), span.y);
  }
  return {storage.GetFloat(ImGui::GetID("low")), storage.GetFloat(ImGui::GetID("high"), 1)};
}

}  // namespace

bool edit_curve(Value& curve, const std::optional<Range>& range) {
  const Value before = curve;
  const Canvas canvas({ImGui::CalcItemWidth(), em(4.5F)});
  const vec2 span = shown_range(curve, range);
  CurveKey& chosen = canvas.edit(curve);
  if (Canvas::dragging()) {
    chosen.value.x = glm::mix(span.x, span.y, canvas.mouse().y);
    ImGui::SetTooltip("%.3g at %.2f", chosen.value.x, chosen.at);
  }

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const auto point = [&](float at, vec4 value) {
    return canvas.at(at, (value.x - span.x) / (span.y - span.x));
  };
  if (curve.keys.front().at > 0) draw.PathLineTo(point(0, curve.keys.front().value));
  for (const CurveKey& key : curve.keys) draw.PathLineTo(point(key.at, key.value));
  if (curve.keys.back().at < 1) draw.PathLineTo(point(1, curve.keys.back().value));
  draw.PathStroke(color::accent, 0, em(1) / 10);
  for (const CurveKey& key : curve.keys)
    draw.AddCircleFilled(point(key.at, key.value), em(0.25F), color::text);
  push_font(font(Font::Small));
  draw.AddText(canvas.at(0, 1), color::muted, fmt::format("{:.3g}", span.y).c_str());
  ImGui::PopFont();
  return !before.keys.empty() && curve != before;
}

bool edit_gradient(Value& gradient) {
  const Value before = gradient;
  const float height = ImGui::GetFrameHeight();
  const Canvas canvas({ImGui::CalcItemWidth() - height - ImGui::GetStyle().ItemSpacing.x, height});
  CurveKey& chosen = canvas.edit(gradient);

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  constexpr int bands = 32;
  for (int band = 0; band < bands; ++band) {
    const vec2 at = vec2(band, band + 1) / float{bands};
    const ImU32 left = shown_color(gradient.sample(at.x));
    const ImU32 right = shown_color(gradient.sample(at.y));
    draw.AddRectFilledMultiColor(canvas.at(at.x, 1), canvas.at(at.y, 0), left, right, right, left);
  }
  for (const CurveKey& key : gradient.keys) {
    draw.AddCircleFilled(canvas.at(key.at, 0), em(0.3F), color::backdrop);
    draw.AddCircleFilled(canvas.at(key.at, 0), em(0.2F), &key == &chosen ? color::accent : color::text);
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(height);
  color_field("##key", chosen.value, true);
  return !before.keys.empty() && gradient != before;
}

}  // namespace grotto::ui
