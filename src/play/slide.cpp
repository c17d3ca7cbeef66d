#include "play/slide.h"

#include <cmath>

#include "play/body.h"

namespace grotto::play {
namespace {

constexpr float hover = 0.12F;  // the rays start this far off the surface, and so pass over cables and seams
constexpr float forward_reach = 0.2F;  // beyond the step; more than `hover`, or no edge is found
constexpr float deepest_step = 0.15F;  // the deepest step down that is not a corner

bool is_wall(vec3 normal) { return normal.y < 0.5F; }

}  // namespace

void Slide::ride(const Collisions& collisions) {
  probes_.clear();
  const Transform moved = collisions.last_move(surface_.collider);
  surface_.position = moved * surface_.position;
  surface_.normal = moved.rotation * surface_.normal;
}

vec3 Slide::course(vec3 wish) {
  if (wish == vec3(0) || !is_wall(surface_.normal)) bend_ = quat(1, 0, 0, 0);
  return quat(upward, surface_.normal) * (bend_ * wish);
}

std::optional<Hit> Slide::probe(vec3 from, vec3 to, const Collisions& collisions) {
  auto hit = collisions.ray(from, to, layer::solid);
  probes_.push_back({from, hit ? hit->position : to});
  return hit;
}

std::optional<Hit> Slide::find_next(vec3 step, const Collisions& collisions) {
  const vec3 normal = surface_.normal, forward = normalize(step);
  vec3 start = surface_.position + normal * hover;
  // In a narrow gap it starts lower, so as not to start beyond the other side.
  if (const auto roof = collisions.ray(surface_.position + normal * 0.01F, start, layer::solid)) {
    start = (surface_.position + roof->position) / 2.0F;
  }
  const vec3 ahead = start + step + forward * forward_reach;
  if (auto inner_corner = probe(start, ahead, collisions)) return inner_corner;
  if (auto same_surface = probe(start + step, start + step - normal * (hover + deepest_step), collisions))
    return same_surface;
  // Past an edge, a ray that slants down and back finds the face below it.
  return probe(ahead, ahead - (normal + forward) * (length(step) + forward_reach + hover), collisions);
}

void Slide::settle(const Hit& next) {
  if (is_wall(surface_.normal) && is_wall(next.normal)) {
    bend_ = normalize(glm::angleAxis(heading_of(next.normal) - heading_of(surface_.normal), upward) * bend_);
  }
  surface_ = next;
}

bool Slide::can_take(const Hit& surface, const Collisions& collisions) {
  const bool ceiling = surface.normal.y < -0.35F;
  return !ceiling && (collisions.layers(surface.collider) & layer::bodies) == layer::solid;
}

bool Slide::move(vec3 step, const Collisions& collisions) {
  constexpr float least = 1e-4F;
  if (length(step) < least) return false;
  auto next = find_next(step, collisions);
  if (next && !can_take(*next, collisions)) {
    const vec3 crease = direction_of(cross(surface_.normal, next->normal));
    const vec3 along = crease * dot(step, crease);
    next = length(along) < least ? std::nullopt : find_next(along, collisions);
  }
  if (!next || !can_take(*next, collisions)) return false;
  settle(*next);
  return true;
}

}  // namespace grotto::play
