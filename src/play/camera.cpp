#include "play/camera.h"

#include <algorithm>
#include <utility>

#include "play/body.h"

namespace grotto::play {
namespace {

constexpr float lens_radius = 0.22F;  // keeps the near plane out of walls
constexpr float steepest = 1.25F;     // radians of pitch

}  // namespace

void PlayCamera::read(const Json& json) {
  Fields fields(json, "play_camera");
  fields.get_choice({"mode", "Follows behind the player, or scrolls from the side"}, mode,
                    {"follow", "side"});
  if (mode == Mode::Side) {
    distance = 10;
    fov = 38;
  }
  if (float degrees = 0; fields.get({"rotation", "Degrees about Y that it keeps facing"}, degrees))
    fixed_heading_ = glm::radians(degrees);
  if (float degrees = 0; fields.get({"pitch", "Degrees that it starts tilted by"}, degrees, {-70, 70}))
    pitch = glm::radians(degrees);
  fields.get({"distance", "Metres from the player"}, distance, {0, 100});
  fields.get({"height", "Of the point that it looks at"}, height, {0, 20});
  fields.get({"fov", "Vertical field of view, in degrees"}, fov, {5, 120});
  fields.finish();
}

void PlayCamera::turn(ivec2 look) {
  if (mode == Mode::Side) {
    heading = fixed_heading_;
    return;
  }
  const vec2 angles =
      glm::radians(vec2(look) / float{Input::look_units}) * glm::mix(1.0F, zoomed_fov / fov, zoom);
  heading = std::remainder(heading - angles.x, glm::two_pi<float>());
  pitch = std::clamp(pitch + angles.y, -steepest, steepest);
}

vec3 PlayCamera::forward() const { return forward_of(heading); }
vec3 PlayCamera::aim() const { return forward() * std::cos(pitch) + vec3(0, std::sin(pitch), 0); }

void PlayCamera::follow(vec3 feet, vec3 velocity, const Collisions& collisions) {
  const vec3 head = feet + vec3(0, height * (1 - crouch), 0);
  // From the side it leads, to show what lies ahead.
  const vec3 goal =
      mode == Mode::Side ? head + right() * (0.06F * distance * glm::dot(velocity, right())) : head;
  const vec3 haste = mode == Mode::Side ? vec3(0.05F) : vec3(0.3F, 0.15F, 0.3F);
  pivot_ = cut_ || distance == 0 ? goal : glm::mix(pivot_, goal, haste);
  // Through the surface, a diver would be lost among reflections.
  ducking_ = approach(ducking_, ceiling ? 1 : 0, 4 * step_seconds);
  if (ceiling) last_ceiling_ = *ceiling;
  vec3 back = -aim() * distance;
  back.y -= ducking_ * std::clamp(pivot_.y + back.y - last_ceiling_, 0.0F, distance);
  const vec3 outward = distance > 0 ? direction_of(back) : -aim();
  float free = glm::length(back);
  if (mode == Mode::Follow) {
    // Lagging round a corner, or under a low roof, the pivot itself could end up in a wall.
    const vec3 inside = glm::mix(feet, head, 0.6F);
    if (const auto wall = collisions.ray(inside, pivot_, layer::camera))
      pivot_ = glm::mix(inside, wall->position, 0.9F);
    if (const auto wall = collisions.overlap(pivot_, 1.1F * lens_radius, layer::camera))
      pivot_ += wall->normal * wall->distance;
    const auto hit = collisions.sweep(collider::Sphere{lens_radius}, pivot_, pivot_ + back, layer::camera);
    if (hit) free = hit->distance;
  }
  // It comes in at once, and goes back out gently.
  reach_ = cut_ ? free : std::min(free, glm::mix(reach_, free, 0.06F));
  const Camera next{pivot_ + outward * reach_ * (1 - zoom), pivot_ - outward,
                    glm::mix(fov, zoomed_fov, zoom)};
  before_ = std::exchange(cut_, false) ? next : now_;
  now_ = next;
}

Camera PlayCamera::view(float share) const {
  return {glm::mix(before_.position, now_.position, share), glm::mix(before_.target, now_.target, share),
          glm::mix(before_.fov, now_.fov, share)};
}

}  // namespace grotto::play
