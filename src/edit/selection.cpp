#include "edit/selection.h"

#include <utility>

#include "edit/picking.h"
#include "scene/builder.h"

namespace grotto {

void Selection::add(const Document& document, const Address& item) {
  const ItemId id = document.id_of(item);
  if (id != 0 && !has(id)) chosen_.push_back({id, item});
  revision_ = 0;
}

void Selection::toggle(const Document& document, const Address& item) {
  const ItemId id = document.id_of(item);
  if (std::erase_if(chosen_, [&](const Chosen& one) { return one.id == id; }) == 0) add(document, item);
  revision_ = 0;
}

bool Selection::has(ItemId id) const { return std::ranges::find(chosen_, id, &Chosen::id) != chosen_.end(); }

const std::vector<Address>& Selection::items(const Document& document) {
  if (std::exchange(revision_, document.revision()) == document.revision()) return items_;
  items_.clear();
  for (Chosen& one : chosen_) {
    const bool stayed = std::ranges::count(document.order(), one.last_seen.file) > 0 &&
                        document.id_of(one.last_seen) == one.id;
    if (const auto found = stayed ? one.last_seen : document.locate({one.last_seen.path[0]}, one.id))
      items_.push_back(one.last_seen = *found);
  }
  return items_;
}

Transform frame_of(const World& world, const Document& document, const Address& item) {
  const auto json = document.read(item);
  if (!json || item.path[0].key == "scatter") return {};
  const auto [start, end] = world.builder->runs_of(placement_of(document, item));
  Transform frame{.position = {0, world.builder->lift_of(*json), 0}};
  if (!json->find("follow") || start.nodes == end.nodes) return frame;
  const Animation::Node& node = world.animation->nodes[start.nodes];
  const Transform now = world.animation->locate({static_cast<int>(start.nodes)});
  frame.rotation = now.rotation * glm::inverse(node.transform.rotation);
  frame.position = now.position - frame.rotation * node.transform.position;
  return frame;
}

void each_instance(const World& world, const Pose& pose, size_t placement,
                   const std::function<void(const Instance&, const Transform&)>& visit) {
  const auto [start, end] = world.builder->runs_of(placement);
  for (size_t i = start.fixed; i < std::min<size_t>(end.fixed, start.fixed + max_visited); ++i)
    visit(world.fixed[i], world.fixed[i].transform);
  for (size_t i = start.moving; i < std::min<size_t>(end.moving, start.moving + max_visited); ++i) {
    if (pose.moving[i].scale != vec3(0)) visit(world.moving[i], pose.moving[i]);
  }
}

Bounds bounds_of(const World& world, const Pose& pose, size_t placement, const Transform& within) {
  const quat undo = glm::inverse(within.rotation);
  Bounds bounds;
  each_instance(world, pose, placement, [&](Instance instance, const Transform& now) {
    instance.transform = {undo * (now.position - within.position), undo * now.rotation, now.scale};
    add_bounds(bounds, world, instance);
  });
  return bounds;
}

}  // namespace grotto
