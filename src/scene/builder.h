#pragma once

#include <set>

#include "scene/scatter.h"

namespace grotto {

// Turns a scene file into a World, and stays with it to make small edits in place. A *placement* is one of
// the scene's own objects, lights or scatter rules, counted in that order.
class Builder {
 public:
  Builder(const SceneFile& file, const Library& library, ShapeCache& shapes, Inputs& inputs, World& world);
  void build();

  // Where a placement's runs of the World's lists start and end. Both are empty for one past the last.
  std::pair<Extent, Extent> runs_of(size_t placement) const;
  size_t placement_with(uint32_t Extent::*list, size_t index) const;
  // How far "on" raises an object or a light; 0 where there is nothing under it.
  float lift_of(const Json& json);
  // Where the scene declares what has settings of its own, by the start of their paths: "lights.lamp".
  const std::map<std::string, Place>& origins() const { return settings_.origins; }

  // These return false, or throw, where the World must be built again.
  // For an object that differs only in its transform and tint, or a light.
  bool place_again(size_t placement, const Json& json, Patch& patch);
  // For objects that are only meshes standing still, of kinds that the scene already draws.
  bool replace_objects(size_t first, size_t count, const std::vector<Json>& objects, Patch& patch);
  // For the last `count` items of an effect's list, of which `items` replace some by index and add others.
  bool change_items(const Effect& effect, const ParamList& list, size_t count,
                    const std::map<size_t, Json>& items) {
    return settings_.change_items(effect, list, count, items);
  }
  const Library& library() const { return settings_.library(); }

 private:
  void place_all();
  void run_rule(const Scatter& rule, const Json& json);
  void resolve_references();
  void check_points(const Json& name) const;
  void pose_at_start();
  bool place_over(size_t first, size_t count, const std::function<void()>& place, Patch& patch);

  const SceneFile& file_;
  Inputs& inputs_;
  World& world_;
  EffectSettings settings_;
  Meshes meshes_;
  Materials materials_;
  Ground ground_;
  Splines splines_;
  ObjectReader reader_;
  Placer placer_;
  size_t resolved_ = 0;
  std::vector<Extent> starts_;               // of each placement, then the end
  std::vector<std::string> names_;           // of each object
  std::set<std::array<uint32_t, 2>> drawn_;  // the mesh and material of each kind of fixed instance
};

// Grows `bounds` to hold the instance's box.
void add_bounds(Bounds& bounds, const World& world, const Instance& instance);

}  // namespace grotto
