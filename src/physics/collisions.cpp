#include "physics/collisions.h"

#include <BulletCollision/CollisionDispatch/SphereTriangleDetector.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

#include <algorithm>
#include <deque>
#include <map>

#include "physics/bullet.h"

namespace grotto {
namespace {

constexpr float skin = 0.002F;  // Bullet rounds boxes and hulls off by this

// One part of a mesh, shared by all its instances.
struct TriangleTree {
  explicit TriangleTree(collider::Triangles source) {
    const MeshLod& lod = source.mesh->parts[source.part].lods.front();
    btIndexedMesh view;
    view.m_numTriangles = static_cast<int>(lod.index_count / 3);
    view.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(&source.mesh->indices[lod.first_index]);
    view.m_triangleIndexStride = 3 * sizeof(uint32_t);
    view.m_numVertices = static_cast<int>(source.mesh->vertices.size());
    view.m_vertexBase = reinterpret_cast<const unsigned char*>(source.mesh->vertices.data());
    view.m_vertexStride = sizeof(MeshVertex);
    triangles.addIndexedMesh(view);
    const bool fits_compact_nodes = view.m_numTriangles < 1 << (31 - MAX_NUM_PARTS_IN_BITS);
    shape.emplace(&triangles, fits_compact_nodes);
  }

  btTriangleIndexVertexArray triangles;
  std::optional<btBvhTriangleMeshShape> shape;
};

struct Collider {
  collider::Shape source;
  Transform transform, before;
  Layers layers = 0;
  size_t number = 0;
  btDbvtNode* leaf = nullptr;
  std::unique_ptr<btCollisionShape> shape;  // scaled; a mesh has none until it is needed
  btBvhTriangleMeshShape* unscaled = nullptr;
};

std::unique_ptr<btConvexShape> convex_shape(const collider::Shape& source, vec3 scale) {
  const vec3 size = glm::abs(scale);
  if (const auto* sphere = std::get_if<collider::Sphere>(&source))
    return std::make_unique<btSphereShape>(sphere->radius * std::max({size.x, size.y, size.z}));
  if (const auto* capsule = std::get_if<collider::Capsule>(&source)) {
    const float radius = capsule->radius * std::max(size.x, size.z);
    return std::make_unique<btCapsuleShape>(radius, std::max(capsule->height * size.y - 2 * radius, 0.0F));
  }
  if (const auto* box = std::get_if<collider::Box>(&source)) {
    auto shape = std::make_unique<btBoxShape>(to_bullet(glm::max(box->size * size / 2.0F, skin)));
    shape->setMargin(skin);
    return shape;
  }
  auto hull = std::make_unique<btConvexHullShape>();
  for (const vec3& point : std::get<collider::Convex>(source).points)
    hull->addPoint(to_bullet(point * scale), false);
  hull->setMargin(skin);
  hull->optimizeConvexHull();
  hull->recalcLocalAabb();
  return hull;
}

btDbvtVolume volume_of(const Collider& collider) {
  btVector3 low;
  btVector3 high;
  if (const auto* triangles = std::get_if<collider::Triangles>(&collider.source)) {
    const Bounds& box = triangles->mesh->parts[triangles->part].bounds;
    const vec3 a = box.min * collider.transform.scale;
    const vec3 b = box.max * collider.transform.scale;
    btTransformAabb(to_bullet(glm::min(a, b)), to_bullet(glm::max(a, b)), skin, to_bullet(collider.transform),
                    low, high);
  } else {
    collider.shape->getAabb(to_bullet(collider.transform), low, high);
  }
  return btDbvtVolume::FromMM(low, high);
}

std::optional<Hit> cast_ray(const Collider& collider, vec3 from, vec3 to) {
  // Into a mesh's own space, since Bullet's normals are wrong under an uneven scale.
  const vec3 scale = collider.unscaled != nullptr ? collider.transform.scale : vec3(1);
  const auto local = [&](vec3 point) {
    return to_bullet(Transform{glm::conjugate(collider.transform.rotation) *
                               (point - collider.transform.position) / scale});
  };
  const btTransform start = local(from);
  const btTransform end = local(to);
  btCollisionWorld::ClosestRayResultCallback result(start.getOrigin(), end.getOrigin());
  btCollisionObject object;
  btCollisionWorld::rayTestSingle(start, end, &object,
                                  collider.unscaled != nullptr ? collider.unscaled : collider.shape.get(),
                                  btTransform::getIdentity(), result);
  if (!result.hasHit()) return std::nullopt;
  return Hit{glm::mix(from, to, result.m_closestHitFraction),
             glm::normalize(collider.transform.rotation * (from_bullet(result.m_hitNormalWorld) / scale)),
             glm::distance(from, to) * result.m_closestHitFraction};
}

std::optional<Hit> cast_shape(const Collider& collider, const btConvexShape& shape, vec3 from, vec3 to) {
  btCollisionWorld::ClosestConvexResultCallback result(to_bullet(from), to_bullet(to));
  btCollisionObject object;
  // Only for an unscaled mesh does Bullet follow the line, and not search its whole box.
  const bool direct = collider.unscaled != nullptr && collider.transform.scale == vec3(1);
  btCollisionWorld::objectQuerySingle(&shape, to_bullet(Transform{from}), to_bullet(Transform{to}), &object,
                                      direct ? collider.unscaled : collider.shape.get(),
                                      to_bullet(collider.transform), result, 0);
  if (!result.hasHit()) return std::nullopt;
  return Hit{from_bullet(result.m_hitPointWorld), from_bullet(result.m_hitNormalWorld),
             glm::distance(from, to) * result.m_closestHitFraction};
}

// Finds the triangle that a ball is deepest in.
struct BallTest : btTriangleCallback {
  BallTest(const btVector3& at, float radius) : center(at), ball(radius) {}

  void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
    btTriangleShape triangle(corners[0], corners[1], corners[2]);
    btVector3 point;
    btVector3 normal;
    btScalar gap = 0;
    btScalar when = 0;
    if (!SphereTriangleDetector(&ball, &triangle, 0).collide(center, point, normal, gap, when, 0)) return;
    if (!deepest || -gap > deepest->distance) deepest = {from_bullet(point), from_bullet(normal), -gap};
  }

  btVector3 center;
  btSphereShape ball;
  std::optional<Hit> deepest;
};

std::optional<Hit> touch(const Collider& collider, vec3 center, float radius) {
  const btTransform place = to_bullet(collider.transform);
  if (collider.unscaled == nullptr) {
    btGjkEpaSolver2::sResults result;
    const float gap = btGjkEpaSolver2::SignedDistance(
        to_bullet(center), radius, static_cast<const btConvexShape*>(collider.shape.get()), place, result);
    if (gap >= 0) return std::nullopt;
    const vec3 normal = from_bullet(result.normal);
    return Hit{center - normal * (radius + gap), normal, -gap};
  }
  BallTest test(place.invXform(to_bullet(center)), radius);
  const btVector3 reach(radius, radius, radius);
  static_cast<const btConcaveShape&>(*collider.shape)
      .processAllTriangles(&test, test.center - reach, test.center + reach);
  if (!test.deepest) return std::nullopt;
  return Hit{from_bullet(place * to_bullet(test.deepest->position)),
             collider.transform.rotation * test.deepest->normal, test.deepest->distance};
}

}  // namespace

struct Collisions::State : btDbvt::ICollide {
  std::map<std::pair<const Mesh*, uint32_t>, TriangleTree> trees;
  std::deque<Collider> colliders;
  btDbvt boxes;
  btNodeStack stack;
  std::vector<Collider*> found;  // by the last search of `boxes`

  using btDbvt::ICollide::Process;
  void Process(const btDbvtNode* leaf) override { found.push_back(static_cast<Collider*>(leaf->data)); }

  void build(Collider& collider) {
    const auto source = std::get<collider::Triangles>(collider.source);
    collider.unscaled = &*trees.try_emplace({source.mesh, source.part}, source).first->second.shape;
    collider.shape = std::make_unique<btScaledBvhTriangleMeshShape>(collider.unscaled,
                                                                    to_bullet(collider.transform.scale));
  }

  // Among those found, the hit with the least distance, or with a `sign` of -1 the greatest.
  template <class Test>
  std::optional<Hit> best(Layers layers, float sign, Test test) {
    std::optional<Hit> chosen;
    for (Collider* collider : found) {
      if ((collider->layers & layers) == 0) continue;
      if (!collider->shape) build(*collider);
      const std::optional<Hit> hit = test(*collider);
      if (!hit || (chosen && sign * hit->distance >= sign * chosen->distance)) continue;
      chosen = hit;
      chosen->collider = collider->number;
    }
    found.clear();
    return chosen;
  }
};

Collisions::Collisions() : state_(std::make_unique<State>()) {}
Collisions::~Collisions() = default;

size_t Collisions::add(collider::Shape shape, const Transform& transform, Layers layers) {
  Collider& collider = state_->colliders.emplace_back(
      Collider{std::move(shape), transform, transform, layers, state_->colliders.size()});
  if (!std::holds_alternative<collider::Triangles>(collider.source))
    collider.shape = convex_shape(collider.source, transform.scale);
  collider.leaf = state_->boxes.insert(volume_of(collider), &collider);
  return collider.number;
}

void Collisions::move(size_t collider, const Transform& transform) {
  Collider& moved = state_->colliders[collider];
  moved.before = moved.transform;
  moved.transform = {transform.position, transform.rotation, moved.before.scale};
  if (moved.transform == moved.before) return;
  btDbvtVolume volume = volume_of(moved);
  state_->boxes.update(moved.leaf, volume);
}

Transform Collisions::last_move(size_t collider) const {
  const Collider& moved = state_->colliders[collider];
  if (moved.transform == moved.before) return {};
  const quat turn = moved.transform.rotation * glm::conjugate(moved.before.rotation);
  return {moved.transform.position - turn * moved.before.position, turn};
}

Layers Collisions::layers(size_t collider) const { return state_->colliders[collider].layers; }
void Collisions::set_layers(size_t collider, Layers layers) { state_->colliders[collider].layers = layers; }

std::optional<Hit> Collisions::ray(vec3 from, vec3 to, Layers layers) const {
  if (from == to) return std::nullopt;
  btDbvt::rayTest(state_->boxes.m_root, to_bullet(from), to_bullet(to), *state_);
  return state_->best(layers, 1, [&](const Collider& collider) { return cast_ray(collider, from, to); });
}

std::optional<Hit> Collisions::sweep(const collider::Shape& shape, vec3 from, vec3 to, Layers layers) const {
  if (from == to) return std::nullopt;
  const auto moving = convex_shape(shape, vec3(1));
  btVector3 low;
  btVector3 high;
  moving->getAabb(btTransform::getIdentity(), low, high);
  const auto path =
      btDbvtVolume::FromMM(to_bullet(glm::min(from, to)) + low, to_bullet(glm::max(from, to)) + high);
  state_->boxes.collideTVNoStackAlloc(state_->boxes.m_root, path, state_->stack, *state_);
  return state_->best(layers, 1,
                      [&](const Collider& collider) { return cast_shape(collider, *moving, from, to); });
}

std::optional<Hit> Collisions::overlap(vec3 center, float radius, Layers layers) const {
  state_->boxes.collideTVNoStackAlloc(state_->boxes.m_root, btDbvtVolume::FromCR(to_bullet(center), radius),
                                      state_->stack, *state_);
  return state_->best(layers, -1, [&](const Collider& collider) { return touch(collider, center, radius); });
}

}  // namespace grotto
