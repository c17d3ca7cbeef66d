#include "physics/debris.h"

#include <algorithm>

namespace grotto {
namespace {

constexpr float fading_share = 0.4F;  // of a wreck's life

// The corners of an instance's triangles, in the world.
std::vector<vec3> corners_of(const World& world, const Instance& instance, const Transform& transform) {
  const Mesh& mesh = *world.meshes[instance.mesh];
  // Each triangle that a shard comes near costs a collision test, so it takes few.
  constexpr float close_enough = 0.05F;
  const std::vector<MeshLod>& lods = mesh.parts[instance.part].lods;
  const MeshLod& lod = *std::find_if(lods.rbegin(), lods.rend() - 1,
                                     [](const MeshLod& level) { return level.error < close_enough; });
  std::vector<vec3> corners(lod.index_count);
  for (size_t i = 0; i < corners.size(); ++i)
    corners[i] = transform * mesh.vertices[mesh.indices[lod.first_index + i]].position;
  return corners;
}

// What shards can land on: fixed things near the point, but not leaves and grass.
std::vector<vec3> ground_near(const World& world, vec3 center, float radius) {
  std::vector<vec3> ground;
  for (const Instance& instance : world.fixed) {
    const Bounds& box = world.meshes[instance.mesh]->parts[instance.part].bounds;
    const float gap = glm::distance(instance.transform * box.center(), center) -
                      glm::length(instance.transform.scale * box.size()) / 2;
    if (gap > radius || world.materials[instance.material].two_sided) continue;
    const std::vector<vec3> corners = corners_of(world, instance, instance.transform);
    for (auto first = corners.begin(); first != corners.end(); first += 3) {
      Bounds triangle;
      std::for_each(first, first + 3, [&](vec3 corner) { triangle.add(corner); });
      if (glm::distance(glm::clamp(center, triangle.min, triangle.max), center) < radius)
        ground.insert(ground.end(), first, first + 3);
    }
  }
  return ground;
}

// How far along a ray it enters an object's box.
std::optional<float> entry(const Breakable& object, vec3 origin, vec3 direction) {
  const quat undo = glm::inverse(object.transform.rotation);
  const vec3 from = undo * (origin - object.transform.position) / object.transform.scale;
  const vec3 along = undo * direction / object.transform.scale;
  const vec3 a = (object.bounds.min - from) / along;
  const vec3 b = (object.bounds.max - from) / along;
  const vec3 enters = glm::min(a, b);
  const vec3 leaves = glm::max(a, b);
  const float inside = std::max({enters.x, enters.y, enters.z, 0.0F});
  return inside <= std::min({leaves.x, leaves.y, leaves.z}) ? std::optional(inside) : std::nullopt;
}

}  // namespace

void Debris::strike(vec3 origin, vec3 direction, float reach, double time) {
  std::optional<size_t> nearest;
  for (size_t i = 0; i < wrecks_.size(); ++i) {
    const auto distance = wrecks_[i].broke_at ? std::nullopt : entry(world_.breakables[i], origin, direction);
    if (!distance || *distance > reach) continue;
    reach = *distance;
    nearest = i;
  }
  if (nearest) shatter(*nearest, direction, time);
}

void Debris::shatter(size_t index, vec3 push, double time) {
  const Breakable& object = world_.breakables[index];
  const vec3 center = object.transform * object.bounds.center();
  const float size = glm::length(object.transform.scale * object.bounds.size());
  Wreck& wreck =
      wrecks_[index] = {time, time, std::make_unique<RigidBodies>(ground_near(world_, center, 4 + 3 * size))};
  Random random(index);
  const auto any_way = [&] {
    return vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
  };
  for (size_t shard = object.first_shard; shard < object.end; ++shard) {
    const std::vector<vec3> points = corners_of(world_, world_.moving[shard], object.transform);
    const vec3 velocity =
        3.5F * (points[0] - center) / size + 0.6F * push + 0.4F * any_way() + vec3(0, 1.6F, 0);
    wreck.shards->add(points, velocity, 7.0F * any_way());
  }
}

void Debris::step(double time, float seconds) {
  for (size_t i = 0; i < wrecks_.size(); ++i) {
    const Breaking& breaking = world_.breakables[i].breaking;
    Wreck& wreck = wrecks_[i];
    if (!wreck.broke_at && breaking.at >= 0 && time >= breaking.at) {
      if (time < breaking.at + breaking.lasts) shatter(i, vec3(0), time);
      wreck.broke_at = breaking.at;
    }
    if (!wreck.shards) continue;
    wreck.shards->step(seconds);
    wreck.stepped_to = time;
    if (time - wreck.broke_at.value_or(0) >= breaking.lasts) wreck.shards.reset();
  }
}

void Debris::apply(double time, Pose& pose) const {
  for (size_t i = 0; i < wrecks_.size(); ++i) {
    const Breakable& object = world_.breakables[i];
    const Wreck& wreck = wrecks_[i];
    if (!wreck.broke_at) continue;
    for (size_t piece = object.first; piece < object.first_shard; ++piece) pose.moving[piece].scale = vec3(0);
    const float left = 1 - static_cast<float>(time - *wreck.broke_at) / object.breaking.lasts;
    const float ahead = std::clamp(static_cast<float>(time - wreck.stepped_to), 0.0F, 0.02F);
    for (size_t shard = object.first_shard; wreck.shards && shard < object.end; ++shard) {
      pose.moving[shard] = wreck.shards->displacement(shard - object.first_shard, ahead) * object.transform;
      pose.fades[shard] = std::clamp(left / fading_share, 0.0F, 1.0F);
    }
  }
}

void Debris::mend_all() {
  for (Wreck& wreck : wrecks_) wreck = {};
}

size_t Debris::body_count() const {
  size_t count = 0;
  for (size_t i = 0; i < wrecks_.size(); ++i)
    count += wrecks_[i].shards ? world_.breakables[i].end - world_.breakables[i].first_shard : 0;
  return count;
}

}  // namespace grotto
