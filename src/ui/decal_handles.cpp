#include "ui/decal_handles.h"

#include <array>
#include <cmath>

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr vec2 turn_knob(0, 1.4F);
constexpr double turn_snap = 15;

// Where the pointer is in the decal's plane, in metres from its middle along its sides.
std::optional<vec2> in_plane(const Ray& ray, const DecalPose& pose) {
  const glm::mat3 axes = pose.axes();
  const float along = glm::dot(vec3(pose.position) - ray.origin, axes[2]) / glm::dot(ray.direction, axes[2]);
  if (!(along > 0) || std::isinf(along)) return {};
  return (ray.origin + ray.direction * along - vec3(pose.position)) * axes;
}

double in_steps(double value, double step) { return std::round(value / step) * step; }

}  // namespace

void DecalPose::nudge(const Session& session, vec2 screen_direction, double millimetres) {
  const Camera& camera = session.camera;
  const vec3 ahead = camera.target - camera.position;
  const vec3 right = glm::cross(ahead, vec3(0, 1, 0));
  const glm::mat3 own = axes();
  const int level = std::abs(glm::dot(own[0], right)) >= std::abs(glm::dot(own[1], right)) ? 0 : 1;
  const bool sideways = screen_direction.x != 0;
  const vec3 side = own[sideways ? level : 1 - level];
  const vec3 wanted = sideways ? right * screen_direction.x : glm::cross(right, ahead) * screen_direction.y;
  position += glm::dvec3(side) * (glm::dot(side, wanted) < 0 ? -millimetres : millimetres) / 1000.0;
}

void draw_outline(const Session& session, const DecalPose& pose, unsigned tint) {
  constexpr std::array corners{vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)};
  for (size_t i = 0; i < corners.size(); ++i)
    draw_line(session, pose.point(corners[i]), pose.point(corners[(i + 1) % corners.size()]), tint);
}

bool draw_knob(const Session& session, const Pointer& pointer, vec3 at, float radius, unsigned tint) {
  const auto place = on_screen(session, at);
  if (!place || *place != glm::clamp(*place, vec2(0), screen_size())) return false;
  const bool under = pointer.over && glm::distance(*place, pointer.at) < em(0.55F);
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  const float shown = under ? em(0.45F) : radius;
  draw.AddCircleFilled(im(*place), shown + 1, color::backdrop);
  draw.AddCircleFilled(im(*place), shown, tint);
  return under;
}

void DecalHandles::update(Session& session, const Pointer& pointer, DecalPose& pose) {
  draw_outline(session, pose, color::accent);
  draw_line(session, pose.point({0, 1}), pose.point(turn_knob), color::accent);
  Knob under = None;
  if (draw_knob(session, pointer, pose.point(turn_knob), em(0.3F), color::warning)) under = Turn;
  if (draw_knob(session, pointer, pose.point({1, 1}), em(0.3F), color::text)) under = Size;
  if (draw_knob(session, pointer, pose.position, em(0.35F), color::accent)) under = Move;
  if (pointer.pressed || !pointer.held) knob_ = under;
  press_.clicked(pointer);
  if (!pointer.held || !press_.dragged()) return;

  const auto place = in_plane(pointer.ray, pose);
  if (knob_ == Move) {
    if (const auto surface = session.pick(pointer.ray))
      pose = {surface->point, surface->normal, pose.turn, pose.size};
  } else if (knob_ == Size && place) {
    const glm::dvec2 reach = glm::abs(*place) * 2.0F;
    const glm::dvec2 size =
        ImGui::GetIO().KeyShift ? reach : pose.size * glm::length(reach) / glm::length(pose.size);
    pose.size = {in_steps(size.x, 0.001), in_steps(size.y, 0.001)};
  } else if (knob_ == Turn && place) {
    const double turn = std::remainder(pose.turn + glm::degrees(std::atan2(-place->x, place->y)), 360);
    pose.turn = in_steps(turn, ImGui::GetIO().KeyCtrl ? turn_snap : 0.1);
  }
}

}  // namespace grotto::ui
