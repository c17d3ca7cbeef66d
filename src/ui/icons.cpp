#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// Draws in a square from -1 to 1, with y down.
class Pen {
 public:
  Pen(vec2 center, ImU32 tint) : center_(center), tint_(tint) {}

  void line(std::initializer_list<vec2> points, bool closed = false) {
    for (const vec2& point : points) draw_.PathLineTo(at(point));
    stroke(closed);
  }
  void arc(vec2 center, float radius, float from_degrees, float to_degrees) {
    draw_.PathArcTo(at(center), radius * size_, glm::radians(from_degrees), glm::radians(to_degrees), 16);
    stroke(false);
  }
  void block(vec2 from, vec2 to) { draw_.AddRectFilled(at(from), at(to), tint_, size_ / 6); }
  // Clockwise.
  void triangle(vec2 a, vec2 b, vec2 c) { draw_.AddTriangleFilled(at(a), at(b), at(c), tint_); }

 private:
  ImVec2 at(vec2 point) const { return im(center_ + point * size_); }
  void stroke(bool closed) { draw_.PathStroke(tint_, closed ? ImDrawFlags_Closed : 0, size_ / 4.5F); }

  ImDrawList& draw_ = *ImGui::GetWindowDrawList();
  vec2 center_;
  ImU32 tint_;
  float size_ = em(0.44F);
};

}  // namespace

void draw_icon(Icon icon, vec2 center, ImU32 tint) {
  Pen pen(center, ImGui::GetColorU32(tint));  // faint in a disabled control
  switch (icon) {
    case Icon::Play:
      return pen.triangle({-0.6, -0.9}, {0.9, 0}, {-0.6, 0.9});
    case Icon::Pause:
      pen.block({-0.72, -0.86}, {-0.15, 0.86});
      return pen.block({0.15, -0.86}, {0.72, 0.86});
    case Icon::Step:
      pen.triangle({-0.8, -0.8}, {0.4, 0}, {-0.8, 0.8});
      return pen.block({0.43, -0.86}, {0.86, 0.86});
    case Icon::Reset:
      pen.arc({0, 0}, 0.72F, -130, 160);
      return pen.triangle({-0.85, -1.0}, {-0.1, -0.25}, {-0.95, -0.15});
    case Icon::Gallery:
      for (const vec2& corner : {vec2(-1, -1), vec2(0.15, -1), vec2(-1, 0.15), vec2(0.15, 0.15)}) {
        pen.block(corner, corner + 0.85F);
      }
      return;
    case Icon::Panel:
      pen.line({{-1, -0.8}, {1, -0.8}, {1, 0.8}, {-1, 0.8}}, true);
      return pen.block({0.2, -0.8}, {1, 0.8});
    case Icon::Split:
      pen.line({{0, -1}, {0, 1}});
      pen.triangle({-1.1, 0}, {-0.4, -0.55}, {-0.4, 0.55});
      return pen.triangle({0.4, -0.55}, {1.1, 0}, {0.4, 0.55});
    case Icon::Camera:
      pen.line({{-1, -0.55},
                {-0.5, -0.55},
                {-0.3, -0.85},
                {0.3, -0.85},
                {0.5, -0.55},
                {1, -0.55},
                {1, 0.8},
                {-1, 0.8}},
               true);
      return pen.arc({0, 0.08}, 0.36F, 0, 360);
    case Icon::Help:
      pen.arc({0, -0.42}, 0.48F, -180, 70);
      pen.line({{0.18, 0.02}, {0, 0.15}, {0, 0.45}});
      return pen.block({-0.15, 0.7}, {0.15, 1});
    case Icon::Edit:
      pen.line({{-0.9, 0.9}, {-0.78, 0.3}, {0.45, -0.92}, {0.92, -0.45}, {-0.3, 0.78}}, true);
      return pen.line({{0.15, -0.6}, {0.6, -0.15}});
    case Icon::Console:
      pen.line({{-0.9, -0.65}, {-0.2, 0}, {-0.9, 0.65}});
      return pen.line({{0.05, 0.65}, {1, 0.65}});
    case Icon::Undo:
      pen.arc({0.25, 0.2}, 0.62F, -90, 90);
      pen.line({{0.25, -0.42}, {-0.4, -0.42}});
      pen.line({{0.25, 0.82}, {-0.4, 0.82}});
      return pen.triangle({-1.05, -0.42}, {-0.3, -1}, {-0.3, 0.16});
    case Icon::Redo:
      pen.arc({-0.25, 0.2}, 0.62F, 90, 270);
      pen.line({{-0.25, -0.42}, {0.4, -0.42}});
      pen.line({{-0.25, 0.82}, {0.4, 0.82}});
      return pen.triangle({1.05, -0.42}, {0.3, 0.16}, {0.3, -1});
    case Icon::Object:
      pen.line({{0, -0.9}, {0.8, -0.45}, {0.8, 0.45}, {0, 0.9}, {-0.8, 0.45}, {-0.8, -0.45}}, true);
      pen.line({{-0.8, -0.45}, {0, 0}, {0.8, -0.45}});
      return pen.line({{0, 0}, {0, 0.9}});
    case Icon::Light:
      pen.arc({0, -0.28}, 0.6F, 120, 420);
      return pen.block({-0.32, 0.4}, {0.32, 0.95});
    case Icon::Scatter:
      for (const vec2& dot : {vec2(-0.9, -0.5), vec2(0.15, -0.9), vec2(-0.45, 0.4), vec2(0.45, 0.05)})
        pen.block(dot, dot + 0.48F);
      return;
    case Icon::Opened:
      return pen.line({{-0.55, -0.25}, {0, 0.3}, {0.55, -0.25}});
    case Icon::Closed:
      return pen.line({{-0.25, -0.55}, {0.3, 0}, {-0.25, 0.55}});
  }
}

}  // namespace grotto::ui
