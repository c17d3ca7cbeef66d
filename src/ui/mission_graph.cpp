#include "ui/mission_graph.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "play/mission_edits.h"
#include "ui/play_controls.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

using play::Mission;
using play::Missions;

constexpr float title_height = 2;  // of a node
constexpr float pin_reach = 0.9F;  // from a pin's middle, where a press takes hold of it
constexpr float least_zoom = 0.35F;

vec2 corner_of(const Mission& mission) { return mission.node.value_or(vec2(0)); }
vec2 size_of(const Mission& mission) { return {play::node_width, play::node_height(mission)}; }
vec2 in_pin(const Mission& mission) { return corner_of(mission) + vec2(0, title_height / 2); }
vec2 out_pin(const Mission& mission) { return in_pin(mission) + vec2(play::node_width, 0); }

// A cubic curve that leaves and arrives level.
std::array<vec2, 33> wire_points(vec2 from, vec2 to) {
  const vec2 pull(std::clamp(distance(from, to) / 2, 1.0F, 7.0F), 0);
  std::array<vec2, 33> points;
  for (size_t i = 0; i < points.size(); ++i) {
    const float t = static_cast<float>(i) / (points.size() - 1), s = 1 - t;
    points[i] =
        s * s * s * from + 3 * s * s * t * (from + pull) + 3 * s * t * t * (to - pull) + t * t * t * to;
  }
  return points;
}

ImU32 color_of(play::Task::Type type) {
  constexpr std::array colors{color::warning, color::accent, IM_COL32(120, 180, 255, 255),
                              IM_COL32(200, 150, 255, 255)};
  return colors[static_cast<size_t>(type)];
}

}  // namespace

float MissionGraph::unit() const { return em(1) * zoom_; }

vec2 MissionGraph::pointer() const { return center_ + (from_im(ImGui::GetIO().MousePos) - origin_) / unit(); }

const Mission* MissionGraph::node_at_pointer(const Missions& missions) const {
  const Mission* top = nullptr;
  for (const Mission& mission : missions) {
    const vec2 outside =
        glm::abs(pointer() - corner_of(mission) - size_of(mission) / 2.0F) - size_of(mission) / 2.0F;
    if (outside.x < pin_reach && outside.y < 0) top = &mission;
  }
  return top;
}

std::optional<MissionGraph::Link> MissionGraph::link_at_pointer(const Missions& missions) const {
  if (node_at_pointer(missions) != nullptr) return std::nullopt;
  const auto near = [&](vec2 point) { return distance(point, pointer()) < 0.7F; };
  for (const Mission& later : missions) {
    for (const std::string& earlier : later.after) {
      const auto points = wire_points(out_pin(*play::find_mission(missions, earlier)), in_pin(later));
      if (std::ranges::any_of(points, near)) return Link{earlier, later.name};
    }
  }
  return std::nullopt;
}

MissionGraph::Link MissionGraph::completed(const std::string& other) const {
  return loose_.later.empty() ? Link{loose_.earlier, other} : Link{other, loose_.later};
}

void MissionGraph::fit(const Missions& missions, vec2 size) {
  Bounds bounds;
  for (const Mission& mission : missions) {
    bounds.add(vec3(corner_of(mission), 0));
    bounds.add(vec3(corner_of(mission) + size_of(mission), 0));
  }
  if (bounds.empty()) return;
  const vec2 zooms = size / ((vec2(bounds.size()) + 3.0F) * em(1));
  center_ = bounds.center();
  zoom_ = std::clamp(std::min(zooms.x, zooms.y), least_zoom, 1.0F);
}

void MissionGraph::zoom_at_pointer(float steps) {
  const vec2 held = pointer();
  zoom_ = std::clamp(zoom_ * std::pow(1.15F, steps), least_zoom, 1.0F);
  center_ += held - pointer();
}

void MissionGraph::press(Missions& missions) {
  refusal.clear();
  moved_ = false;
  grip_ = pointer();
  const Mission* mission = node_at_pointer(missions);
  if (mission == nullptr) {
    drag_ = Drag::View;
  } else if (const bool out = distance(pointer(), out_pin(*mission)) < pin_reach;
             out || distance(pointer(), in_pin(*mission)) < pin_reach) {
    drag_ = Drag::Wire;
    loose_ = out ? Link{mission->name, ""} : Link{"", mission->name};
  } else {
    drag_ = Drag::Node;
    selected = mission->name;
    grip_ -= corner_of(*mission);
  }
}

void MissionGraph::drag(Missions& missions) {
  const ImGuiIO& io = ImGui::GetIO();
  moved_ = moved_ || distance(from_im(io.MousePos), from_im(io.MouseClickedPos[0])) > em(0.3F);
  if (!moved_) return;
  if (drag_ == Drag::View) center_ += grip_ - pointer();
  const auto held = std::ranges::find(missions, selected, &Mission::name);
  if (drag_ == Drag::Node && held != missions.end())
    held->node = glm::round((pointer() - grip_) * 2.0F) / 2.0F;
}

std::string MissionGraph::release(Missions& missions) {
  const Drag ended = std::exchange(drag_, Drag::None);
  if (ended == Drag::Node && moved_) return "Move mission";
  if (ended == Drag::View && !moved_) {
    if (const auto link = link_at_pointer(missions)) {
      play::unlink_missions(missions, link->earlier, link->later);
      return "Unlink missions";
    }
    selected.clear();
  }
  if (ended != Drag::Wire || !moved_) return {};
  const Mission* other = node_at_pointer(missions);
  if (other == nullptr) throw Error("this link leads nowhere: drop it on a mission");
  const Link link = completed(other->name);
  play::link_missions(missions, link.earlier, link.later);
  return "Link missions";
}

void MissionGraph::draw_grid(vec2 size) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(im(origin_ - size / 2.0F), im(origin_ + size / 2.0F), color::backdrop, em(0.4F));
  const float spacing = zoom_ > 0.6F ? 2 : 4;
  const ivec2 first = glm::floor((center_ - size / 2.0F / unit()) / spacing);
  const ivec2 last = glm::ceil((center_ + size / 2.0F / unit()) / spacing);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const vec2 dot = glm::round(on_screen(vec2(x, y) * spacing));
      draw.AddRectFilled(im(dot), im(dot + em(0.125F)), color::field);
    }
  }
}

void MissionGraph::draw_wire(vec2 from, vec2 to, uint32_t tint) const {
  for (const vec2& point : wire_points(from, to))
    ImGui::GetWindowDrawList()->PathLineTo(im(on_screen(point)));
  ImGui::GetWindowDrawList()->PathStroke(tint, 0, std::max(unit() * 0.16F, 1.5F));
}

void MissionGraph::draw_loose_wire(const Missions& missions) const {
  const bool forward = loose_.later.empty();
  const Mission* start = play::find_mission(missions, forward ? loose_.earlier : loose_.later);
  if (start == nullptr) return;
  ImU32 tint = color::text;
  if (const Mission* other = node_at_pointer(missions); other != nullptr && moved_) {
    const Link link = completed(other->name);
    tint = play::link_fault(missions, link.earlier, link.later) ? color::error : color::accent;
  }
  draw_wire(forward ? out_pin(*start) : pointer(), forward ? pointer() : in_pin(*start), tint);
}

void MissionGraph::draw_node(const Mission& mission) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const vec2 low = glm::round(on_screen(corner_of(mission))),
             high = glm::round(low + size_of(mission) * unit());
  const float rounding = unit() * 0.45F;
  draw.AddRectFilled(im(low), im(high), color::card, rounding);
  draw.AddRectFilled(im(low), {high.x, low.y + title_height * unit()},
                     mission.optional ? color::hovered : color::filled, rounding,
                     ImDrawFlags_RoundCornersTop);
  const bool chosen = mission.name == selected;
  draw.AddRect(im(low), im(high), chosen ? color::accent : color::line, rounding, 0, chosen ? em(0.125F) : 1);
  const auto write = [&](vec2 at, const std::string& words, Font face) {
    push_font(font(face));
    draw_clipped(glm::round(low + at * unit()), (play::node_width - 0.6F - at.x) * unit(), color::text,
                 with_keys(words));
    ImGui::PopFont();
  };
  write({0.9F, 0.5F}, mission.heading(), Font::Strong);
  vec2 row(1.6F, title_height + 0.55F);
  for (const play::Task& task : mission.tasks) {
    draw.AddNgonFilled(im(low + (row + vec2(-0.6F, 0.45F)) * unit()), 0.32F * unit(), color_of(task.type), 4);
    write(row, task.wording(), Font::Small);
    row.y += 1.3F;
  }
  for (const vec2& pin : {in_pin(mission), out_pin(mission)}) {
    const bool near = distance(pointer(), pin) < pin_reach;
    draw.AddCircleFilled(im(on_screen(pin)), unit() * 0.5F, color::backdrop);
    draw.AddCircleFilled(im(on_screen(pin)), unit() * (near ? 0.42F : 0.32F),
                         near ? color::accent : color::text);
  }
}

void MissionGraph::draw_refusal(vec2 size) const {
  if (refusal.empty()) return;
  const std::string words = "Refused: " + refusal;
  const float padding = em(0.6F), wrap = size.x - 4 * padding;
  const vec2 extent = from_im(ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap));
  const vec2 corner = glm::round(origin_ + vec2(-extent.x / 2, size.y / 2 - extent.y - 2 * padding));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(im(corner - padding), im(corner + extent + padding), color::error_panel, em(0.4F));
  draw.AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(corner), color::error, words.c_str(), nullptr,
               wrap);
}

std::string MissionGraph::draw(Missions& missions, vec2 size) {
  origin_ = cursor() + size / 2.0F;
  if (!std::exchange(framed_, true)) fit(missions, size);
  ImGui::InvisibleButton("canvas", im(size));
  const bool hovered = ImGui::IsItemHovered();
  std::string change;
  if (hovered && ImGui::GetIO().MouseWheel != 0) zoom_at_pointer(ImGui::GetIO().MouseWheel);
  if (ImGui::IsItemActivated()) press(missions);
  if (item_held()) drag(missions);
  try {
    if (ImGui::IsItemDeactivated()) change = release(missions);
  } catch (const Error& error) {
    refusal = error.what();
  }

  ImGui::GetWindowDrawList()->PushClipRect(im(origin_ - size / 2.0F), im(origin_ + size / 2.0F), true);
  draw_grid(size);
  const auto doomed = hovered && drag_ != Drag::Wire ? link_at_pointer(missions) : std::nullopt;
  for (const Mission& later : missions) {
    for (const std::string& earlier : later.after) {
      const bool lit = later.name == selected || earlier == selected;
      draw_wire(out_pin(*play::find_mission(missions, earlier)), in_pin(later),
                doomed == Link{earlier, later.name} ? color::error
                : lit                               ? color::accent
                                                    : color::muted);
    }
  }
  ImGui::SetWindowFontScale(zoom_);
  for (const Mission& mission : missions) draw_node(mission);
  ImGui::SetWindowFontScale(1);
  if (drag_ == Drag::Wire) draw_loose_wire(missions);
  draw_refusal(size);
  ImGui::GetWindowDrawList()->PopClipRect();
  if (doomed) tooltip("Click to unlink");
  return change;
}

}  // namespace grotto::ui
