#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "assets/mesh.h"
#include "base/json.h"

namespace grotto {

// How a shape finds the other things that it names. Both throw an Error for an unknown name.
struct ShapeLookup {
  std::function<Json(const Json& name)> shape;
  // Closely and evenly spaced points along a spline.
  std::function<std::vector<vec3>(const Json& name)> spline;
};

// Builds meshes, with their levels of detail, from the JSON of docs/shapes.md, and keeps them between loads.
class ShapeCache {
 public:
  ShapeCache();
  ~ShapeCache();

  // `shape` is an object, or a string that is an OBJ file's path. An unchanged shape gives the same pointer.
  // Several threads may call this at once.
  std::shared_ptr<const Mesh> get(const Json& shape, const ShapeLookup& lookup, Inputs& inputs);
  // What `make` gave when it was first called for this source and variant.
  std::shared_ptr<const Mesh> derived(const std::shared_ptr<const Mesh>& source, int variant,
                                      const std::function<Mesh()>& make);
  // Forgets meshes that nothing else holds.
  void trim();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace grotto
