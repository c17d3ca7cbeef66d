#include "play/start.h"

#include "play/game.h"
#include "play/swimming.h"

namespace grotto::play {
namespace {

constexpr int tries = 400;
constexpr float golden_angle = 2.39996F;

std::optional<vec3> footing_under(const Game& game, vec3 point) {
  const auto hit = game.collisions.ray(point, point - vec3(0, 500, 0), layer::bodies);
  if (!hit || hit->normal.y < 0.85F) return std::nullopt;
  if (under_water(game, hit->position)) return std::nullopt;
  if (game.collisions.overlap(hit->position + vec3(0, 1.1F, 0), 0.7F, layer::bodies)) return std::nullopt;
  return hit->position;
}

// With as much again all round, so that it is no post or parapet.
std::optional<vec3> room_under(const Game& game, vec3 point) {
  auto middle = footing_under(game, point);
  for (const vec3& aside : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)}) {
    const auto beside = middle ? footing_under(game, point + 0.6F * aside) : std::nullopt;
    if (!beside || std::abs(beside->y - middle->y) > 0.4F) return std::nullopt;
  }
  return middle;
}

}  // namespace

Start find_start(Game& game) {
  const Camera& camera = game.world.cameras.front().second;
  const vec3 ahead = direction_of(level(camera.target - camera.position));
  const vec3 center = camera.position + ahead * game.camera.distance + vec3(0, 0.5F, 0);
  for (int i = 0; i < tries; ++i) {
    const float turn = golden_angle * static_cast<float>(i);
    const vec3 point = center + 0.1F * static_cast<float>(i) * forward_of(turn);
    if (const auto found = room_under(game, point)) return {*found, heading_of(ahead)};
  }
  const vec3 floor(center.x, std::min(game.world.bounds.min.y, center.y - 2), center.z);
  game.collisions.add(collider::Box{{200, 1, 200}}, {floor - vec3(0, 0.5F, 0)});
  return {floor, heading_of(ahead)};
}

}  // namespace grotto::play
