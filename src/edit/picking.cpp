#include "edit/picking.h"

#include <algorithm>
#include <array>

#include "scene/builder.h"

namespace grotto {
namespace {

constexpr std::array placed_lists{"objects", "lights", "scatter"};

// An instance whose box the ray enters. Distances along `local` are those along the world's ray.
struct Candidate {
  float entry = 0;
  const Instance* instance = nullptr;
  const Transform* transform = nullptr;
  Ray local;
  size_t placement = 0;
};

std::optional<Candidate> candidate(const World& world, const Instance& instance, const Transform& transform,
                                   const Ray& ray) {
  const Bounds& box = world.meshes[instance.mesh]->parts[instance.part].bounds;
  // A ball about the instance's origin rules out nearly all of a large scene, with no rotation.
  const vec3 reach = glm::max(glm::abs(box.min), glm::abs(box.max)) * transform.scale;
  const vec3 aside = glm::cross(transform.position - ray.origin, ray.direction);
  if (glm::dot(aside, aside) > glm::dot(reach, reach) ||
      transform.scale.x * transform.scale.y * transform.scale.z == 0)
    return {};
  const quat undo = glm::conjugate(transform.rotation);
  const Ray local{undo * (ray.origin - transform.position) / transform.scale,
                  undo * ray.direction / transform.scale};
  const vec3 a = (box.min - 1e-4F - local.origin) / local.direction;
  const vec3 b = (box.max + 1e-4F - local.origin) / local.direction;
  const vec3 enters = glm::min(a, b);
  const vec3 leaves = glm::max(a, b);
  const float entry = std::max({enters.x, enters.y, enters.z, 0.0F});
  if (entry > std::min({leaves.x, leaves.y, leaves.z})) return {};
  return Candidate{entry, &instance, &transform, local};
}

// Möller and Trumbore 1997. The edges overlap a little, so that no ray slips between two faces.
std::optional<float> distance_to(const Ray& ray, vec3 corner, vec3 first_edge, vec3 second_edge) {
  constexpr float overlap = 1e-5F;
  const vec3 across = glm::cross(ray.direction, second_edge);
  const vec3 offset = ray.origin - corner;
  const vec3 upright = glm::cross(offset, first_edge);
  const vec3 solved =
      vec3(glm::dot(offset, across), glm::dot(ray.direction, upright), glm::dot(second_edge, upright)) /
      glm::dot(first_edge, across);
  const bool inside = solved.x >= -overlap && solved.y >= -overlap && solved.x + solved.y <= 1 + overlap;
  return inside && solved.z > 0 ? std::optional(solved.z) : std::nullopt;
}

std::optional<Pick> nearest_face(const World& world, const Candidate& box, const Ray& ray) {
  const Mesh& mesh = *world.meshes[box.instance->mesh];
  const MeshLod& lod = mesh.parts[box.instance->part].lods.front();
  const bool two_sided = world.materials[box.instance->material].two_sided;
  std::optional<Pick> nearest;
  for (size_t i = lod.first_index; i < lod.first_index + lod.index_count; i += 3) {
    const vec3 corner = mesh.vertices[mesh.indices[i]].position;
    const vec3 first_edge = mesh.vertices[mesh.indices[i + 1]].position - corner;
    const vec3 second_edge = mesh.vertices[mesh.indices[i + 2]].position - corner;
    const auto distance = distance_to(box.local, corner, first_edge, second_edge);
    if (!distance || (nearest && *distance >= nearest->distance)) continue;
    const vec3 normal = glm::cross(first_edge, second_edge);
    const bool from_behind = glm::dot(normal, box.local.direction) > 0;
    if (from_behind && !two_sided) continue;
    nearest = {
        ray.origin + ray.direction * *distance,
        glm::normalize(box.transform->rotation * ((from_behind ? -normal : normal) / box.transform->scale)),
        *distance, box.instance, box.placement};
  }
  return nearest;
}

size_t total(const Document& document, const std::string& list) {
  size_t count = 0;
  for (const size_t file : document.order()) count += document.count({file, {list}});
  return count;
}

}  // namespace

std::optional<Pick> pick(const World& world, const Pose& pose, const Ray& ray,
                         const std::function<bool(const Pick&)>& accept) {
  std::vector<Candidate> boxes;
  for (size_t i = 0; i < world.fixed.size(); ++i) {
    if (const auto box = candidate(world, world.fixed[i], world.fixed[i].transform, ray))
      boxes.emplace_back(*box).placement = world.builder->placement_with(&Extent::fixed, i);
  }
  for (size_t i = 0; i < pose.moving.size(); ++i) {
    if (const auto box = candidate(world, world.moving[i], pose.moving[i], ray))
      boxes.emplace_back(*box).placement = world.builder->placement_with(&Extent::moving, i);
  }
  std::ranges::stable_sort(boxes, {}, &Candidate::entry);
  std::optional<Pick> nearest;
  for (const Candidate& box : boxes) {
    if (nearest && nearest->distance < box.entry) break;
    const auto found = nearest_face(world, box, ray);
    if (found && (!nearest || found->distance < nearest->distance) && (!accept || accept(*found)))
      nearest = found;
  }
  return nearest;
}

std::optional<Address> address_of(const Document& document, size_t placement) {
  for (const char* list : placed_lists) {
    if (auto address = document.nth({list}, placement)) return address;
    placement -= total(document, list);
  }
  return {};
}

size_t placement_count(const Document& document) {
  size_t count = 0;
  for (const char* list : placed_lists) count += total(document, list);
  return count;
}

size_t placement_of(const Document& document, const Address& item) {
  size_t placement = item.path.at(1).index.value_or(0);
  for (const char* list : placed_lists) {
    for (const size_t file : document.order()) {
      if (list == item.path[0].key && file == item.file) return placement;
      placement += document.count({file, {list}});
    }
  }
  return placement;
}

}  // namespace grotto
