#pragma once

#include "scene/gait.h"
#include "scene/lights.h"
#include "scene/materials.h"
#include "scene/meshes.h"

namespace grotto {

constexpr int max_object_depth = 32;
constexpr size_t max_objects = 2'000'000;  // once prefabs, schools and scatter rules are expanded
constexpr size_t max_creature_parts = 256;

struct Creature;

// An object or prefab as the scene gives it. It may be placed many times.
struct Object {
  Json json;
  std::string name;  // only the scene's own objects keep theirs
  Transform transform;
  Footing footing;
  Look* look = nullptr;
  uint32_t tags = 0;
  vec3 tint{1};

  std::optional<uint32_t> mesh;
  std::optional<Breaking> breaking;
  const Object* prefab = nullptr;
  const Creature* creature = nullptr;
  std::vector<Object> children;
  std::vector<LightSource> lights;
  std::vector<ListItem> items;

  bool movable = false;
  vec3 spin{0};
  std::optional<Follow> follow;
  float radius = 0;  // above 0, it is an Actor
  std::vector<Json> look_at;
  float glance = 2.5F;

  double size = 1;  // how many objects one placement makes
  int depth = 1;    // of what nests in it
};

struct Creature {
  struct Part {
    int parent = -1;
    std::shared_ptr<const Joint> joint;
    const Object* body = nullptr;
    bool mirrored = false;
  };

  std::vector<Part> parts;  // parents first
  float stride = 1;
  float radius = 0.2F;
  uint32_t tags = 0;
  double size = 0;
  int depth = 1;
};

// Reads objects, and the prefabs and creatures that they use.
class ObjectReader {
 public:
  ObjectReader(const SceneFile& file, Meshes& meshes, Materials& materials, EffectSettings& settings);

  // An item of the scene's "objects".
  Object read_top(const Json& json);
  // An object's keys, leaving the others to the caller.
  Object read(Fields& fields);
  // Only what it is and how it looks, leaving where it is to the caller.
  Object read_contents(Fields& fields);
  // What a bare name stands for: a prefab, a creature or a shape.
  Object read_model(const Json& name);

 private:
  void read_contents(Fields& fields, Object& object, std::vector<Look::Override> tracked);
  void read_placement(Fields& fields, Object& object);
  Object read_whole(const Json& json);
  const Object& prefab(const Json& name);
  const Creature& creature(const Json& name);
  void read_part(const Json& json, Creature& creature, std::map<std::string, std::array<int, 2>>& named);

  const SceneFile& file_;
  Meshes& meshes_;
  Materials& materials_;
  EffectSettings& settings_;
  std::unordered_map<std::string, std::vector<Look::Override>> tracked_;  // by object name
  std::map<std::string, std::optional<Object>> prefabs_;                  // empty while being read
  std::map<std::string, std::optional<Creature>> creatures_;
  std::deque<Object> bodies_;
  int depth_ = 0;
};

}  // namespace grotto
