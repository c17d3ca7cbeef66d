#include "ui/handles.h"

#include <array>

#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr int no_part = -1, first_plane = 3, center_part = 6;
constexpr std::array axis_colors{IM_COL32(244, 92, 92, 255), IM_COL32(128, 216, 84, 255),
                                 IM_COL32(84, 152, 255, 255)};
constexpr ImU32 lit_color = IM_COL32(255, 226, 112, 255);
constexpr ImU32 edge_color = IM_COL32(0, 0, 0, 110);

vec3 axis_of(const Transform& place, int axis) { return glm::mat3_cast(place.rotation)[axis % 3]; }
vec3 toward(const Session& session, vec3 point) { return glm::normalize(point - session.camera.position); }

// The metres at `point` that keep the handles one size on the screen.
float reach_at(const Session& session, vec3 point) {
  const Camera& camera = session.camera;
  const float depth = glm::dot(point - camera.position, toward(session, camera.target));
  return depth * 2 * std::tan(glm::radians(camera.fov / 2)) * em(5.5F) / screen_size().y;
}

// A part as a line on the screen. It is empty for one that is seen too nearly end on to be dragged.
std::vector<vec2> outline(const Session& session, const Transform& place, Handles::Kind kind, int part) {
  const vec3 axis = axis_of(place, part);
  const vec3 sight = toward(session, place.position);
  const float facing = std::abs(glm::dot(axis, sight));
  vec3 u = axis_of(place, part + 1);
  vec3 v = axis_of(place, part + 2);
  std::vector<vec3> offsets;
  if (kind == Handles::Kind::Rotate && part < first_plane) {
    // The half that faces the camera, or all of a ring that is seen from its side of the axis.
    const float nearest = std::atan2(-glm::dot(v, sight), -glm::dot(u, sight));
    const float span = glm::pi<float>() * (facing > 0.9F ? 1 : 0.55F);
    for (int i = -20; i <= 20; ++i) {
      const float angle = nearest + span * static_cast<float>(i) / 20;
      offsets.push_back(u * std::cos(angle) + v * std::sin(angle));
    }
  } else if (part < first_plane && facing < 0.985F) {
    offsets = {axis * 0.14F, axis};
  } else if (part >= first_plane && kind == Handles::Kind::Move && facing > 0.15F) {
    offsets = {(u + v) * 0.26F, u * 0.48F + v * 0.26F, (u + v) * 0.48F, u * 0.26F + v * 0.48F};
  }
  std::vector<vec2> points;
  for (const vec3& offset : offsets) {
    const auto point = on_screen(session, place.position + offset * reach_at(session, place.position));
    if (!point) return {};
    points.push_back(*point);
  }
  return points;
}

float distance_to(const std::vector<vec2>& line, vec2 point) {
  float nearest = 1e9F;
  for (size_t i = 1; i < line.size(); ++i) {
    const vec2 along = line[i] - line[i - 1];
    const float share = glm::dot(point - line[i - 1], along) / std::max(glm::dot(along, along), 1e-6F);
    nearest = std::min(nearest, glm::distance(point, line[i - 1] + along * std::clamp(share, 0.0F, 1.0F)));
  }
  return nearest;
}

void stroke(const std::vector<vec2>& line, ImU32 tint, bool closed) {
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  for (const ImU32 layer : {edge_color, tint}) {
    for (const vec2& point : line) draw.PathLineTo(im(point));
    draw.PathStroke(layer, closed ? ImDrawFlags_Closed : 0,
                    em(closed ? 0.09F : 0.19F) + (layer == tint ? 0 : em(0.12F)));
  }
}

void draw_tip(const std::vector<vec2>& shaft, ImU32 tint, Handles::Kind kind) {
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  const vec2 tip = shaft[1];
  if (kind == Handles::Kind::Scale)
    return draw.AddRectFilled(im(tip - em(0.33F)), im(tip + em(0.33F)), tint, em(0.1F));
  const vec2 along = glm::normalize(tip - shaft[0]) * em(0.4F);
  const vec2 aside(-along.y, along.x);
  draw.AddTriangleFilled(im(tip - along - aside), im(tip + along * 1.5F), im(tip - along + aside), tint);
}

std::optional<vec3> on_plane(const Ray& ray, vec3 point, vec3 normal) {
  const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
  return distance > 0 && distance < 1e5F ? std::optional(ray.origin + ray.direction * distance)
                                         : std::nullopt;
}

float snapped(float value, float step) { return step > 0 ? std::round(value / step) * step : value; }

}  // namespace

Handles::Part Handles::nearest_part(const Session& session, const Transform& place, vec2 at) const {
  const auto middle = on_screen(session, place.position);
  if (middle && kind != Kind::Rotate && glm::distance(*middle, at) < em(0.6F)) return center_part;
  Part nearest = no_part;
  float least = em(0.55F);
  for (Part part = 0; part < center_part; ++part) {
    std::vector<vec2> line = outline(session, place, kind, part);
    if (part >= first_plane && !line.empty()) line = {line[0], line[2], line[1], line[3]};
    const float distance = distance_to(line, at);
    if (distance >= least) continue;
    least = distance;
    nearest = part;
  }
  return nearest;
}

void Handles::draw(const Session& session, Transform place) const {
  if (grip_) place.rotation = grip_->place.rotation;
  const auto middle = on_screen(session, place.position);
  if (!middle) return;
  ImDrawList& draw = *ImGui::GetBackgroundDrawList();
  for (Part part = center_part - 1; part >= 0; --part) {
    const std::vector<vec2> line = outline(session, place, kind, part);
    if (line.empty() || (held() && part != lit_)) continue;
    const ImU32 tint = part == lit_ ? lit_color : axis_colors[part % 3];
    if (part >= first_plane)
      draw.AddQuadFilled(im(line[0]), im(line[1]), im(line[2]), im(line[3]),
                         tint & IM_COL32(255, 255, 255, 96));
    stroke(line, tint, part >= first_plane);
    if (part < first_plane && kind != Kind::Rotate) draw_tip(line, tint, kind);
  }
  const float radius = em(kind == Kind::Rotate ? 0.15F : 0.34F);
  draw.AddCircleFilled(im(*middle), radius + em(0.07F), edge_color);
  draw.AddCircleFilled(im(*middle), radius, lit_ == center_part ? lit_color : color::text);
}

void Handles::follow(const Session& session, Grip& grip, const Pointer& pointer, float step) const {
  const vec3 pivot = grip.place.position;
  const vec3 axis = axis_of(grip.place, grip.part);
  const vec3 sight = toward(session, pivot);
  if (kind == Kind::Scale && grip.part == center_part) {
    const vec2 drag = (pointer.at - grip.start.at) / em(10);
    grip.change.stretch = vec3(std::max(snapped(std::exp2(drag.x - drag.y), step), std::max(step, 0.01F)));
    return;
  }
  const bool along_axis = kind != Kind::Rotate && grip.part < first_plane;
  const bool edge_on = kind == Kind::Rotate && std::abs(glm::dot(axis, sight)) < 0.3F;
  const vec3 across = glm::normalize(sight - axis * glm::dot(axis, sight));
  const vec3 normal = along_axis || edge_on ? across : grip.part == center_part ? sight : axis;
  const auto from = on_plane(grip.start.ray, pivot, normal);
  const auto to = on_plane(pointer.ray, pivot, normal);
  if (!from || !to) return;
  if (kind == Kind::Rotate) {
    // A ring that is seen edge on rolls under the pointer instead.
    const float angle = edge_on ? glm::dot(*to - *from, glm::cross(across, axis)) / reach_at(session, pivot)
                                : std::atan2(glm::dot(glm::cross(*from - pivot, *to - pivot), axis),
                                             glm::dot(*from - pivot, *to - pivot));
    grip.change.turn =
        glm::angleAxis(glm::radians(snapped(glm::degrees(angle), step > 0 ? step : 0.1F)), axis);
  } else if (kind == Kind::Scale) {
    const float ratio = glm::dot(*to - pivot, axis) / glm::dot(*from - pivot, axis);
    grip.change.stretch[grip.part] =
        std::max(snapped(ratio, step > 0 ? step : 0.001F), std::max(step, 0.01F));
  } else {
    grip.change.move = vec3(0);
    for (int i = 0; i < 3; ++i) {
      const vec3 way = axis_of(grip.place, i);
      if (!along_axis || i == grip.part)
        grip.change.move += way * snapped(glm::dot(*to - *from, way), step > 0 ? step : 0.001F);
    }
  }
}

std::optional<Handles::Change> Handles::update(const Session& session, const Pointer& pointer,
                                               const Transform& place, float step) {
  if (!pointer.held) let_go();
  const bool free = pointer.over && (pointer.pressed || !pointer.held);
  lit_ = grip_ ? grip_->part : free ? nearest_part(session, place, pointer.at) : no_part;
  if (pointer.pressed && lit_ != no_part) grip_ = Grip{lit_, place, pointer, {place.position}};
  if (!grip_) return {};
  follow(session, *grip_, pointer, step);
  return grip_->change;
}

}  // namespace grotto::ui
