#include "play/body.h"

#include <algorithm>

namespace grotto::play {
namespace {

constexpr float steepest_floor = 0.62F;  // the least Y of its normal: 52 degrees
constexpr int pushes = 3;                // enough to leave a corner

}  // namespace

vec3 direction_of(vec3 v) {
  const float size = glm::length(v);
  return size > 1e-6F ? v / size : vec3(0);
}

float heading_of(vec3 direction) { return std::atan2(direction.x, direction.z); }

vec3 approach(vec3 from, vec3 to, float most) {
  return glm::distance(from, to) <= most ? to : from + direction_of(to - from) * most;
}

float approach(float from, float to, float most) { return std::clamp(to, from - most, from + most); }

void Body::move(const Collisions& collisions) {
  if (ground) {
    const Transform ride = collisions.last_move(ground->collider);
    position = ride * position;
    heading += heading_of(ride.rotation * vec3(0, 0, 1));
  }
  wall.reset();
  // Never so far at once that a ball's centre could pass through a wall.
  const int parts = 1 + static_cast<int>(glm::length(velocity) * step_seconds / (0.7F * radius));
  for (int part = 0; part < parts; ++part) {
    position += velocity * (step_seconds / static_cast<float>(parts));
    leave_walls(collisions);
  }
  find_ground(collisions, ground && velocity.y <= 0 ? step_height : 0);
}

void Body::leave_walls(const Collisions& collisions) {
  const float lowest = step_height + radius;
  for (float lift = std::max(height - radius, lowest); lift > lowest - radius; lift -= radius) {
    for (int push = 0; push < pushes; ++push) {
      const auto hit = collisions.overlap(position + vec3(0, std::max(lift, lowest), 0), radius, meets);
      if (!hit || hit->distance < 1e-4F) break;
      // A walker is pushed back level, or it would creep up cliffs.
      const bool sideways = ground && std::abs(hit->normal.y) < 0.9F;
      const vec3 way = sideways ? direction_of(level(hit->normal)) : hit->normal;
      position += way * (hit->distance / glm::dot(way, hit->normal));
      velocity -= way * std::min(glm::dot(velocity, way), 0.0F);
      wall = hit;
    }
  }
}

void Body::find_ground(const Collisions& collisions, float below) {
  ground.reset();
  // The outer rays bridge the gaps between planks, and forgive a late jump.
  for (const vec3& aside : {vec3(0), vec3(1, 0, 1), vec3(-1, 0, -1), vec3(1, 0, -1), vec3(-1, 0, 1)}) {
    const vec3 foot = position + aside * (0.4F * radius);
    const auto hit = collisions.ray(foot + vec3(0, step_height + radius, 0), foot - vec3(0, below, 0), meets);
    if (!hit || hit->normal.y < steepest_floor) continue;
    position.y = hit->position.y;
    if (velocity.y > 0) return;
    velocity.y = 0;
    ground = hit;
    return;
  }
}

void Body::face(vec3 direction, float rate) {
  if (glm::length(level(direction)) < 1e-3F) return;
  const float turn = std::remainder(heading_of(direction) - heading, glm::two_pi<float>());
  heading += approach(0, turn, rate * step_seconds);
}

}  // namespace grotto::play
