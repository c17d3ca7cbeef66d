#pragma once

#include <map>

#include "physics/collisions.h"
#include "scene/world.h"

namespace grotto::play {

// The ray from one light to a point in its volume.
struct LightRay {
  static constexpr int sun = -1;

  int light = sun;  // or an index of Pose::lights
  vec3 source{0};
  std::optional<vec3> stop;     // where something is in its way
  std::optional<size_t> mover;  // which of World::moving that is, if nothing fixed stops it
  vec3 on_mover{0};             // `stop`, in the mover's space
};

inline bool any_arrives(const std::vector<LightRay>& rays) {
  for (const LightRay& ray : rays) {
    if (!ray.stop) return true;
  }
  return false;
}

// Says whether a point is lit, from the same lights and triangles that the renderer draws shadows with.
class LightTest {
 public:
  // A light's volume is where it is at least as bright as `threshold`. The object `ignored` casts no shadow.
  LightTest(const World& world, float threshold, const std::string& ignored = {});

  // One for each light whose volume holds this point of a surface, and which the surface faces.
  std::vector<LightRay> rays(const Pose& pose, vec3 point, vec3 normal) const;
  bool lit(const Pose& pose, vec3 point, vec3 normal) const { return any_arrives(rays(pose, point, normal)); }
  // Where the shadow that stopped an earlier ray now falls, on the plane through `point`.
  std::optional<vec3> follow_shadow(const LightRay& earlier, const Pose& pose, vec3 point, vec3 normal) const;

 private:
  struct Mover {
    size_t index = 0;
    Bounds bounds;
    const Collisions* shape = nullptr;
  };

  vec3 sun_direction() const;
  void cast(LightRay& ray, const Pose& pose, vec3 from) const;

  float threshold_;
  const Setting &sun_azimuth_, &sun_elevation_, &sun_color_, &sun_intensity_, &sun_shadows_;
  Collisions fixed_;
  // A ray is taken into a mover's own space, so nothing has to be updated as things move.
  std::map<std::pair<uint32_t, uint32_t>, Collisions> shapes_;
  std::vector<Mover> movers_;
};

}  // namespace grotto::play
