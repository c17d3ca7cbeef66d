#pragma once

#include "tools/item_lists.h"
#include "ui/tool.h"

namespace grotto::ui {

// Where a decal lies.
struct DecalPose {
  glm::dvec3 position{0};
  vec3 facing{0, 1, 0};
  double turn = 0;
  glm::dvec2 size{1};

  glm::mat3 axes() const { return decal_axes(facing, static_cast<float>(turn)); }
  // `place` runs from -1 to 1 across the picture.
  vec3 point(vec2 place) const { return vec3(position) + axes() * vec3(place * vec2(size) / 2.0F, 0); }
  // As an arrow key does: a millimetre in its own plane, along whichever of its sides runs that way on the
  // screen.
  void nudge(const Session& session, vec2 screen_direction, double millimetres);
  bool operator==(const DecalPose&) const = default;
};

void draw_outline(const Session& session, const DecalPose& pose, unsigned tint);

// The knobs that move a decal over surfaces, size it and turn it.
class DecalHandles {
 public:
  // Draws them, and applies a drag to `pose`.
  void update(Session& session, const Pointer& pointer, DecalPose& pose);
  bool in_use() const { return knob_ != None; }

 private:
  enum Knob { Move, Size, Turn, None };

  Knob knob_ = None;  // under the pointer, or held
  ClickWatch press_;
};

// A dot on the picture. Returns whether the pointer is on it.
bool draw_knob(const Session& session, const Pointer& pointer, vec3 at, float radius, unsigned tint);

}  // namespace grotto::ui
