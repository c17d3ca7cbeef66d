#pragma once

#include <string>
#include <vector>

#include "edit/editor.h"
#include "edit/picking.h"
#include "tools/placed_objects.h"

namespace grotto {

struct Spawnable {
  std::string name;
  std::string key;  // "prefab" or "shape"
  Path layer;       // the file that defines it, when the scene does not load that yet
};

// The scene's prefabs and shapes, then what was imported beside the scene or in the current folder, then
// Grotto's plants and rocks.
std::vector<Spawnable> list_spawnables(const SceneFile& scene, const Path& scene_file, const Path& home);

// Adds objects to the scene's own file and takes them out again.
class Spawner {
 public:
  // The surface that a ray meets, of those that `accept` takes.
  using Probe =
      std::function<std::optional<Pick>(const Ray&, const std::function<bool(const Pick&)>& accept)>;

  // One of the choices, exactly there.
  void place(Editor& editor, const Pick& surface);
  // Tries places within `radius` of `middle`, and fills those that keep their spacing. Returns how many.
  size_t brush(Editor& editor, const Pick& middle, float radius, const Probe& probe);
  // Erases the choices within `radius`, or with none chosen, whatever PlacedObjects holds. Returns how many.
  size_t erase(Editor& editor, vec3 middle, float radius);
  // Whether a brush works on this surface. It passes through what scatter rules placed, and what it places
  // itself.
  bool is_ground(const Document& document, const Pick& surface) const;

  std::vector<Spawnable> choices;
  float spacing = 1;
  float align = 0;      // 1 stands square to the surface
  float steepest = 50;  // degrees of slope that a brush fills
  float turn = 180;     // at random, either way
  vec2 scale{1};        // least and greatest

 private:
  bool is_chosen(const std::string& name) const;

  PlacedObjects placed_;
  Random random_{0};
};

}  // namespace grotto
