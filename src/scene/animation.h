#pragma once

#include "scene/cameras.h"
#include "scene/gait.h"
#include "scene/lights.h"
#include "scene/puppet.h"
#include "scene/tracks.h"

namespace grotto {

// Like `parent * child`, but also exact under a mirroring parent.
Transform compose(const Transform& parent, Transform child);

// Everything in a scene that changes with time, as a tree of nodes with things attached to them.
class Animation {
 public:
  static constexpr int world_node = 0;  // never moves

  // A place in a node's space.
  struct Anchor {
    int node = world_node;
    Transform offset;
  };

  struct Gaze {
    std::vector<Anchor> targets;  // on the world node or its children
    float seconds = 1;            // on each
  };

  struct Controls {
    const Setting *position = nullptr, *rotation = nullptr, *scale = nullptr;
  };

  // Each step that it has applies in the order of the members.
  struct Node {
    Anchor parent;
    std::shared_ptr<const Follower> follower;
    Transform transform;
    Controls controls;  // take the place of `transform`
    vec3 spin{0};
    std::shared_ptr<const Joint> joint;
    std::shared_ptr<const Gaze> gaze;
    uint32_t seed = 0;  // a node's children share its rhythm
  };

  struct ActorNode {
    int node = world_node;
    float radius = 0;
    uint32_t tags = 0;
  };

  struct LiveLight {
    size_t index = 0;
    Anchor anchor;
    LightSource source;
  };

  // The position of a list's item, such as an emitter, that something carries.
  struct CarriedSetting {
    Anchor anchor;
    const Setting* setting = nullptr;
  };

  // One of the scene's own objects that has a name.
  struct Named {
    Anchor anchor;
    Transform rest;  // in the world, before anything moves
    bool movable = false;
    float stride = 1;
    std::pair<size_t, size_t> fixed, moving;  // its runs of the World's instances: first and end
  };

  void apply_tracks(double time, Settings& settings) const;
  void pose(double time, Settings& settings, Pose& pose);

  std::vector<Node> nodes{1};  // parents first
  std::vector<Anchor> pieces;  // one for each of World::moving
  std::vector<ActorNode> actors;
  std::vector<Light> lights;
  std::vector<LiveLight> live_lights;
  std::vector<CarriedSetting> carried;
  std::vector<Track> tracks;
  Tour tour;
  std::map<std::string, Named> named;
  std::map<int, Puppet> puppets;  // by the node that each takes over

  // As of the last `pose`.
  Transform locate(const Anchor& anchor) const {
    return compose(states_[anchor.node].transform, anchor.offset);
  }

 private:
  struct State {
    Transform transform;
    Progress progress;
    std::optional<vec3> gaze;
  };

  State state_of(const Node& node, double time) const;
  static State state_of(const Puppet& puppet);
  vec3 gaze_at(const Gaze& gaze, double time, uint32_t seed) const;
  Actor actor_of(const ActorNode& actor) const;

  std::vector<State> states_;  // scratch, one for each node
};

}  // namespace grotto
