#pragma once

#include <unordered_set>

#include "scene/animation.h"
#include "scene/objects.h"
#include "scene/patch.h"

namespace grotto {

constexpr size_t max_instances = size_t{1} << 21;
constexpr size_t max_moving_nodes = 250'000;

// Expands objects into the World's instances, lights, list items and animation.
class Placer {
 public:
  Placer(World& world, Meshes& meshes, Materials& materials, EffectSettings& settings, Ground& ground,
         Splines& splines, Inputs& inputs)
      : world_(world),
        animation_(*world.animation),
        meshes_(meshes),
        materials_(materials),
        settings_(settings),
        ground_(ground),
        splines_(splines),
        inputs_(inputs) {}

  // Counts objects before any is made, and refuses too many.
  void reserve(double objects, const Json& json);
  void place_top(const Object& object);
  // `choice`, if any, takes on the looks of `rule`.
  void place_scattered(const Object& rule, const Object* choice, const Transform& transform, vec3 tint);
  void place_light(LightSource light);
  // Its shapes only, at rest.
  Model make_model(const Object& object, const std::string& name);
  // Finds the objects that creatures look at, now that all are placed.
  void finish();

  Extent extent() const;
  // For an edit: what is placed next takes the seeds and the list items that lie between these.
  void rewind(const Extent& start, const Extent& end);
  // Frees a name. Returns whether anything stands on that object or looks at it.
  bool forget(const std::string& name);

  bool hiding = false;  // what is placed can be stood on and named, but adds nothing to see

 private:
  // What an object inherits from those around it.
  struct Frame {
    Animation::Anchor anchor;
    Transform rest;  // in the world, before anything moves
    vec3 tint{1};
    uint32_t tags = 0;
    std::vector<Look*> looks;
    std::vector<Ground::Piece>* surface = nullptr;
    Model* model = nullptr;

    Frame moved(const Transform& transform) const;
    Frame dressed(const Object& object) const;
  };

  struct PendingGaze {
    std::shared_ptr<Animation::Gaze> gaze;
    std::vector<Json> targets;
  };

  void place(const Object& object, const Frame& outer);
  Frame grounded(const Frame& frame, const Footing& footing, vec3 position);
  Frame set_moving(const Object& object, const Frame& frame, int member);
  Animation::Controls add_controls(const Object& object);
  Frame add_node(Animation::Node node, Frame frame, const Json& json);
  void fill(const Object& object, Frame frame);
  Frame add_actor(const Object& object, Frame frame);
  void add_creature(const Creature& creature, const Frame& frame);
  void add_breakable(uint32_t index, const Breaking& breaking, const Frame& frame, const Json& json);
  void add_mesh(uint32_t index, Frame frame);
  void add_light(const LightSource& light, const Frame& outer);
  void add_item(const ListItem& item, const Frame& frame);

  World& world_;
  Animation& animation_;
  Meshes& meshes_;
  Materials& materials_;
  EffectSettings& settings_;
  Ground& ground_;
  Splines& splines_;
  Inputs& inputs_;
  std::unordered_map<const Object*, PendingGaze> gazes_;
  double reserved_ = 0;
  size_t instances_ = 0;
  size_t actors_ = 0;
  uint32_t meshes_placed_ = 0;
  std::unordered_set<std::string> looked_at_;
  std::vector<std::string> item_paths_;
  uint32_t items_placed_ = 0;
  std::optional<uint32_t> items_end_;  // once rewound
};

}  // namespace grotto
