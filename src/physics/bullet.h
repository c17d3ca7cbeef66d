#pragma once

#include <btBulletCollisionCommon.h>

#include "base/math.h"

// For this folder's sources only, so that no other layer compiles Bullet's headers.
namespace grotto {

inline btVector3 to_bullet(vec3 v) { return {v.x, v.y, v.z}; }
inline vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

// Without the scale.
inline btTransform to_bullet(const Transform& transform) {
  const quat turn = transform.rotation;
  return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), to_bullet(transform.position));
}

}  // namespace grotto
