#include "ui/brush.h"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "assets/geometry.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr Range radii{0.05, 50};
constexpr double resize_factor = 1.25;
// In radii: between dabs, and the leap past which the pointer has crossed to another surface.
constexpr float dab_step = 0.5F;
constexpr float longest_dab = 8;
constexpr int max_samples = 8;

std::optional<Pick> surface_at(Session& session, vec2 at, const Brush::Accept& accept) {
  return session.pick(session.ray_at(on_picture(at)), accept);
}

}  // namespace

void draw_ring(const Session& session, vec3 middle, vec3 normal, float radius, unsigned tint) {
  draw_circle(session, {middle, normal, radius}, tint, 2);
  draw_line(session, middle, middle + normal * radius * 0.4F, tint);
}

void Brush::radius_row() {
  row_label("Radius");
  slider("radius", radius_, radii, true, "%.2f m");
  tooltip("Of the brush (- and =)");
}

bool Brush::press(int key) {
  if (key != GLFW_KEY_MINUS && key != GLFW_KEY_EQUAL) return false;
  radius_ = std::clamp(key == GLFW_KEY_MINUS ? radius_ / resize_factor : radius_ * resize_factor, radii.min,
                       radii.max);
  return true;
}

std::vector<Brush::Dab> Brush::follow(Session& session, const Pointer& pointer, const Accept& accept,
                                      unsigned tint) {
  if (pointer.pressed || !pointer.held) {
    pointer_before_.reset();
    last_dab_.reset();
  }
  if (!pointer.over && !pointer.held) return {};
  // A quick hand crosses much of the picture in one frame.
  const vec2 start = pointer_before_.value_or(pointer.at);
  const int samples = std::clamp(static_cast<int>(glm::distance(start, pointer.at) / em(1)), 1, max_samples);
  if (pointer.held) pointer_before_ = pointer.at;
  std::vector<Dab> dabs;
  for (int sample = 1; sample <= samples; ++sample) {
    const auto surface = surface_at(session, glm::mix(start, pointer.at, share(sample, samples)), accept);
    if (!surface) continue;
    if (sample == samples) draw_ring(session, surface->point, surface->normal, radius(), tint);
    const float moved = last_dab_ ? glm::distance(*last_dab_, surface->point) / radius() : 0;
    const bool ends = pointer.released && sample == samples && moved > 0.1F;
    if (!pointer.held || (last_dab_ && moved < dab_step && !ends)) continue;
    dabs.push_back({last_dab_ && moved < longest_dab ? *last_dab_ : surface->point, *surface});
    last_dab_ = surface->point;
  }
  return dabs;
}

}  // namespace grotto::ui
