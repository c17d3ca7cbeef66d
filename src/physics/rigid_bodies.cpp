#include "physics/rigid_bodies.h"

#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <numeric>

#include "physics/bullet.h"

namespace grotto {
namespace {

struct Body {
  std::unique_ptr<btCollisionShape> shape;
  std::unique_ptr<btRigidBody> body;
  vec3 start{0};
};

}  // namespace

struct RigidBodies::State {
  // Declared before the world, which still looks at them as it goes.
  btTriangleMesh triangles;
  Body ground;
  std::vector<Body> bodies;

  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

  void insert(Body& body, float mass, int group, int mask) {
    btVector3 inertia(0, 0, 0);
    if (mass > 0) body.shape->calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, body.shape.get(), inertia);
    info.m_startWorldTransform.setOrigin(to_bullet(body.start));
    info.m_friction = 0.85F;
    info.m_restitution = 0.4F;
    info.m_angularDamping = 0.5F;
    body.body = std::make_unique<btRigidBody>(info);
    world.addRigidBody(body.body.get(), group, mask);
  }
};

RigidBodies::RigidBodies(const std::vector<vec3>& ground) : state_(std::make_unique<State>()) {
  state_->world.setGravity({0, -9.81F, 0});
  gDeactivationTime = 0.3F;  // shards at rest then cost nothing
  if (ground.empty()) return;
  for (size_t i = 0; i < ground.size(); i += 3) {
    state_->triangles.addTriangle(to_bullet(ground[i]), to_bullet(ground[i + 1]), to_bullet(ground[i + 2]));
  }
  state_->ground.shape = std::make_unique<btBvhTriangleMeshShape>(&state_->triangles, true);
  state_->insert(state_->ground, 0, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::DebrisFilter);
}

RigidBodies::~RigidBodies() = default;

void RigidBodies::add(const std::vector<vec3>& points, vec3 velocity, vec3 spin) {
  const vec3 center =
      std::accumulate(points.begin(), points.end(), vec3(0)) / static_cast<float>(points.size());
  auto hull = std::make_unique<btConvexHullShape>();
  // The outermost point in each of 26 directions is hull enough for debris, and far quicker to collide.
  for (int i = 0; i < 27; ++i) {
    const vec3 way(ivec3(i % 3, i / 3 % 3, i / 9) - 1);
    if (way == vec3(0)) continue;
    hull->addPoint(
        to_bullet(*std::ranges::max_element(points, {}, [&](vec3 point) { return glm::dot(point, way); }) -
                  center),
        false);
  }
  hull->setMargin(0.005F);
  hull->recalcLocalAabb();
  Body& body = state_->bodies.emplace_back(Body{std::move(hull), nullptr, center});
  // Shards' hulls overlap where they were joined, so they meet only the ground.
  state_->insert(body, 1, btBroadphaseProxy::DebrisFilter, btBroadphaseProxy::StaticFilter);
  body.body->setLinearVelocity(to_bullet(velocity));
  body.body->setAngularVelocity(to_bullet(spin));
}

void RigidBodies::step(float seconds) {
  // In one step, thin things that are faster than this could pass through the ground.
  constexpr float fast = 2.5F;
  const auto is_fast = [](const Body& body) { return body.body->getLinearVelocity().length() > fast; };
  const int substeps = std::ranges::any_of(state_->bodies, is_fast) ? 2 : 1;
  for (int i = 0; i < substeps; ++i) state_->world.stepSimulation(seconds / static_cast<float>(substeps), 0);
}

Transform RigidBodies::displacement(size_t body, float ahead) const {
  const btRigidBody& rigid = *state_->bodies[body].body;
  btTransform now;
  btTransformUtil::integrateTransform(rigid.getWorldTransform(), rigid.getLinearVelocity(),
                                      rigid.getAngularVelocity(), ahead, now);
  const btQuaternion turn = now.getRotation();
  return Transform{from_bullet(now.getOrigin()), quat(turn.w(), turn.x(), turn.y(), turn.z())} *
         Transform{-state_->bodies[body].start};
}

}  // namespace grotto
