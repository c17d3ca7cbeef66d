#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "assets/mesh.h"

namespace grotto {

// A collider is on some layers, and a query meets those that share one with it.
using Layers = uint32_t;
namespace layer {
constexpr Layers solid = 1;   // stops bodies
constexpr Layers opaque = 2;  // stops light and sight
constexpr Layers grate = 4;   // stops bodies, but not one that is merged with a shadow
constexpr Layers camera = 8;  // keeps the camera out
constexpr Layers bodies = solid | grate;
constexpr Layers wall = solid | opaque | camera;
}  // namespace layer

namespace collider {
struct Box {
  vec3 size{1};
};
struct Sphere {
  float radius = 0.5F;
};
// Along Y. The height includes the caps.
struct Capsule {
  float radius = 0.5F;
  float height = 2;
};
struct Convex {
  std::vector<vec3> points;
};
// Both faces of each triangle count. The mesh must outlive the colliders.
struct Triangles {
  const Mesh* mesh = nullptr;
  uint32_t part = 0;
};
using Shape = std::variant<Box, Sphere, Capsule, Convex, Triangles>;
}  // namespace collider

struct Hit {
  vec3 position{0};
  vec3 normal{0, 1, 0};  // toward what hit it
  float distance = 0;    // travelled; for `overlap`, how deep
  size_t collider = 0;
};

// Shapes to cast rays and sweeps against, by Bullet. A shape is built when a query first comes near it.
class Collisions {
 public:
  Collisions();
  ~Collisions();

  // Colliders are numbered from 0. The scale is fixed here.
  size_t add(collider::Shape shape, const Transform& transform, Layers layers = layer::wall);
  // Call it once a step for whatever moves.
  void move(size_t collider, const Transform& transform);
  // What the collider's last `move` did to a point that rides on it.
  Transform last_move(size_t collider) const;
  Layers layers(size_t collider) const;
  void set_layers(size_t collider, Layers layers);

  std::optional<Hit> ray(vec3 from, vec3 to, Layers layers) const;
  // Moves an upright convex shape's centre in a line.
  std::optional<Hit> sweep(const collider::Shape& shape, vec3 from, vec3 to, Layers layers) const;
  // The deepest of the surfaces that a ball touches.
  std::optional<Hit> overlap(vec3 center, float radius, Layers layers) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace grotto
