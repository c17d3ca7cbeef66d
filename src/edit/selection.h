#pragma once

#include "edit/items.h"

namespace grotto {

// The objects, lights and scatter rules that the user has chosen. It follows them through edits, undo and
// reloads.
class Selection {
 public:
  void clear() { *this = {}; }
  void add(const Document& document, const Address& item);
  void toggle(const Document& document, const Address& item);
  bool has(ItemId id) const;
  // Those that the scene has now, in the order chosen.
  const std::vector<Address>& items(const Document& document);

 private:
  struct Chosen {
    ItemId id = 0;
    Address last_seen;
  };

  std::vector<Chosen> chosen_;
  std::vector<Address> items_;
  uint64_t revision_ = 0;
};

// A scatter rule may have a million instances. What is done for a selection each frame looks at this many.
constexpr size_t max_visited = 20000;

// Where an item's own transform counts from in the world: it may stand on something, or follow a spline.
Transform frame_of(const World& world, const Document& document, const Address& item);
// The box round its meshes as they are now, in the space `within`; empty for a light.
Bounds bounds_of(const World& world, const Pose& pose, size_t placement, const Transform& within = {});
// Calls `visit` for each of its first `max_visited` instances, with where that is now.
void each_instance(const World& world, const Pose& pose, size_t placement,
                   const std::function<void(const Instance&, const Transform&)>& visit);

}  // namespace grotto
