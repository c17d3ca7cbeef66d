#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "assets/shape.h"
#include "base/settings.h"
#include "effect/library.h"
#include "scene/scene_source.h"

namespace grotto {

constexpr int steps_per_second = 60;  // of every simulation
constexpr size_t max_tags = 32;
constexpr size_t max_actors = 64;
constexpr size_t max_lights = 16384;

struct Camera {
  vec3 position{0, 1.7F, 5};
  vec3 target{0, 1, 0};
  float fov = 45;  // vertical, in degrees
  float near = 0.1F;
  bool operator==(const Camera&) const = default;
};

// A stack of effects with its values. An object with its own values or tags has its own Material.
struct Material {
  enum class Shadow {
    Auto,    // redrawn each frame if the instance moves or the stack moves or clips vertices
    Cached,  // drawn once, even though the stack sways
    None,
  };

  std::string name;
  std::vector<const Effect*> stack;               // the pipeline's "material" first
  std::map<const Param*, const Setting*> values;  // for every parameter of the stack
  uint32_t tags = 0;                              // bits index World::tags
  MaterialBlend blend = MaterialBlend::Opaque;
  bool two_sided = false;
  Shadow shadow = Shadow::Auto;
};

// One part of one mesh, placed.
struct Instance {
  uint32_t mesh = 0;
  uint32_t part = 0;
  uint32_t material = 0;
  Transform transform;
  vec3 tint{1};  // linear, 0 to 2
  uint32_t seed = 0;
};

// A shape or prefab that an effect places on the GPU.
struct Model {
  std::string name;
  std::vector<Instance> pieces;
};

// A spline as evenly spaced points, or the places that a scatter rule chose.
struct PointSet {
  std::string name;
  std::vector<vec3> points;
  float length = 0;  // along a spline; a closed one repeats its first point at the end
  bool closed = false;
};

struct Light {
  vec3 position{0};
  vec3 direction{0, -1, 0};
  vec3 color{1};  // linear, times intensity
  float range = 10;
  float radius = 0.1F;     // of the bulb
  float angle = 180;       // from a spot's axis to its edge, in degrees; 180 is a point light
  float softness = 0.25F;  // the share of `angle` over which a spot fades
  float haze = 1;          // scales its light in fog
  bool shadows = false;
  bool operator==(const Light&) const = default;
};

// A creature or moving object, as effects see it.
struct Actor {
  vec3 position{0};
  float radius = 0.2F;
  vec3 velocity{0};
  uint32_t tags = 0;
  vec3 forward{0, 0, 1};
  float travelled = 0;  // metres along its path
  vec3 gaze{0};         // the point that it looks at
};

struct Breaking {
  int shards = 12;
  float lasts = 4;  // seconds until the shards are gone
  float at = -1;    // when it breaks by itself; negative for never
};

// An object that a click breaks. Its pieces, then its hidden shards, are a run of World::moving.
struct Breakable {
  Breaking breaking;
  Transform transform;
  Bounds bounds;  // in its own space
  size_t first = 0, first_shard = 0, end = 0;
};

// What moves, at one time. The sizes never change.
struct Pose {
  std::vector<Transform> moving;  // one for each of World::moving; a zero scale hides it
  std::vector<float> fades;       // likewise; 1 is whole
  std::vector<Actor> actors;
  std::vector<Light> lights;
};

// Where a mesh came from.
struct MeshSource {
  enum class Form { Whole, Mirrored, Shards };

  Json shape;
  Form form = Form::Whole;
};

class Animation;
class Builder;
struct SceneFile;

// A scene, built and ready to draw. It points into the Library that it was built with.
struct World {
  World();
  ~World();

  std::string name;
  std::string title;
  std::string description;
  Settings settings;
  std::vector<std::string> tags;

  std::shared_ptr<const SceneFile> file;  // what it was built from
  std::vector<std::shared_ptr<const Mesh>> meshes;
  std::vector<MeshSource> mesh_sources;  // one for each mesh
  std::vector<Material> materials;
  std::vector<Instance> fixed;
  std::vector<Instance> moving;
  std::vector<Model> models;  // those that a Model parameter names
  std::vector<PointSet> point_sets;
  std::vector<Breakable> breakables;
  Bounds bounds;

  std::vector<std::pair<std::string, Camera>> cameras;  // at least one; the first is the default
  double poster_time = 0;                               // the moment that shows the scene best

  // Applies the tracks to `settings`, then poses everything. A function of time and settings alone.
  void animate(double time, Pose& pose);
  // Seconds until the tour repeats; 0 without one.
  double tour_length() const;
  // The default camera without a tour.
  Camera tour_camera(double time) const;

  std::unique_ptr<Animation> animation;
  std::unique_ptr<Builder> builder;  // for edits, which need the Inputs and ShapeCache of the load
};

// What to show, as the command line names it.
struct Target {
  std::string name;                    // a scene's name, a scene file, an OBJ file or demo:EFFECT
  std::vector<std::string> materials;  // effects to stack on an OBJ file
  bool play = false;                   // with the player, and the layers that only a game has
};

std::unique_ptr<World> load_world(const Target& target, const Path& home, const Library& library,
                                  ShapeCache& shapes, Inputs& inputs,
                                  SceneSource& source = SceneSource::disk());
// The second half of load_world, for a scene that is read already.
std::unique_ptr<World> build_world(const Target& target, SceneFile scene, const Library& library,
                                   ShapeCache& shapes, Inputs& inputs);

struct SceneSummary {
  std::string name;
  std::string title;
  std::string description;
  Path file;
};

// The gallery: the scene files directly in home/scenes, read without building them.
std::vector<SceneSummary> list_scenes(const Path& home);

}  // namespace grotto
