#pragma once

#include <map>
#include <set>

#include "physics/collisions.h"
#include "scene/puppet.h"
#include "scene/world.h"

namespace grotto::play {

// The scene as a game handles it: its objects by name, its colliders, and what moves by itself.
class Stage {
 public:
  // An instance, and where it is now.
  struct Piece {
    const Instance* instance = nullptr;
    Transform transform;
    std::optional<size_t> moving;  // its index in World::moving
  };

  Stage(World& world, Collisions& collisions);
  ~Stage();

  // These take an object's name, and throw an Error at that place if there is none.
  // Takes over a movable object, where the scene put it. The reference lasts.
  Puppet& puppet(const Json& name);
  Puppet& puppet(const std::string& name, const Place& place);
  // Where the object is now.
  Transform locate(const Json& name);
  // A point, or an object's name for where it is now.
  vec3 point(const Json& json);
  // Reads the key "position" as such a point.
  vec3 position(Fields& fields, std::string_view doc = "A point or an object's name");
  const PointSet& spline(const Json& name) const;
  const Setting& setting(const Json& path) const;
  // From then on, no track moves the setting.
  void set(const Setting& setting, Value value);

  std::vector<Piece> pieces(const Json& name);
  // `offset` is in the piece's space. The collider goes where a moving piece goes, and away when it is
  // hidden.
  void add_collider(collider::Shape shape, const Piece& piece, vec3 offset, Layers layers);

  // Goes to the time of a step: applies the tracks, and moves the colliders of what moves.
  void step(double time);
  // The scene at this step, with the puppets as the last step left them. It is posed when first asked for.
  const Pose& pose();
  // Hands the puppets to the scene for a frame, `share` of the way from the last step to this one.
  void show(float share);

 private:
  struct Held {
    Puppet now, before;
  };
  struct Carried {
    size_t collider = 0;
    size_t instance = 0;  // of World::moving
    vec3 offset{0};
    Layers layers = 0;
  };

  Transform place_of(size_t instance);

  World& world_;
  Collisions& collisions_;
  std::map<int, Held> held_;  // by node
  std::vector<Carried> carried_;
  std::set<const Setting*> driven_;
  Pose pose_;
  double time_ = 0;
  bool posed_ = false;
};

}  // namespace grotto::play
