#include "play/light_test.h"

#include <algorithm>
#include <cmath>

#include "play/colliders.h"
#include "scene/animation.h"
#include "scene/sun.h"

namespace grotto::play {
namespace {

constexpr float surface_lift = 0.02F;  // off the surface, so that a ray does not find the surface itself
constexpr float sun_distance = 500;    // metres

float luminance(vec3 color) { return dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

// As lamp_light in glsl/lib/lights.glsl.
float brightness_at(const Light& lamp, vec3 point) {
  const vec3 away = point - lamp.position;
  const float squared = dot(away, away), share = squared / (lamp.range * lamp.range);
  if (share >= 1) return 0;
  float strength = (1 - share * share) * (1 - share * share) / (squared + lamp.radius * lamp.radius + 1e-4F);
  if (lamp.angle < 180) {
    strength *= glm::smoothstep(std::cos(glm::radians(lamp.angle)),
                                std::cos(glm::radians(lamp.angle * (1 - lamp.softness))) + 1e-4F,
                                dot(away, lamp.direction) / std::sqrt(squared + 1e-8F));
  }
  return luminance(lamp.color) * strength;
}

bool passes_near(vec3 from, vec3 to, vec3 center, float radius) {
  const vec3 along = to - from;
  const vec3 miss =
      from + along * std::clamp(dot(center - from, along) / dot(along, along), 0.0F, 1.0F) - center;
  return dot(miss, miss) < radius * radius;
}

}  // namespace

LightTest::LightTest(const World& world, float threshold, const std::string& ignored)
    : threshold_(threshold),
      sun_azimuth_(world.settings.at("sunlight.azimuth")),
      sun_elevation_(world.settings.at("sunlight.elevation")),
      sun_color_(world.settings.at("sunlight.color")),
      sun_intensity_(world.settings.at("sunlight.intensity")),
      sun_shadows_(world.settings.at("sunlight.shadows")) {
  const auto triangles = [&](const Instance& instance) {
    return collider::Triangles{world.meshes[instance.mesh].get(), instance.part};
  };
  for (const Instance& instance : world.fixed) {
    if (casts_shadow(world.materials[instance.material])) fixed_.add(triangles(instance), instance.transform);
  }
  const auto named = world.animation->named.find(ignored);
  const auto [first, end] =
      named == world.animation->named.end() ? std::pair<size_t, size_t>() : named->second.moving;
  for (size_t i = 0; i < world.moving.size(); ++i) {
    const Instance& instance = world.moving[i];
    if ((i >= first && i < end) || !casts_shadow(world.materials[instance.material])) continue;
    const auto [shape, is_new] = shapes_.try_emplace({instance.mesh, instance.part});
    if (is_new) shape->second.add(triangles(instance), {});
    movers_.push_back({i, world.meshes[instance.mesh]->parts[instance.part].bounds, &shape->second});
  }
}

vec3 LightTest::sun_direction() const { return toward_sun(sun_azimuth_.number(), sun_elevation_.number()); }

// It is cast backward, since floats are precise near the start, and that is where the detail matters.
void LightTest::cast(LightRay& ray, const Pose& pose, vec3 from) const {
  if (const auto hit = fixed_.ray(from, ray.source, layer::opaque)) {
    ray.stop = hit->position;
    return;
  }
  for (const Mover& mover : movers_) {
    const Transform& place = pose.moving[mover.index];
    const float radius = length(place.scale * mover.bounds.size()) / 2;
    if (is_flattened(place) || !passes_near(from, ray.source, place * mover.bounds.center(), radius)) {
      continue;
    }
    const auto local = [&](vec3 point) {
      return conjugate(place.rotation) * (point - place.position) / place.scale;
    };
    if (const auto hit = mover.shape->ray(local(from), local(ray.source), layer::opaque)) {
      ray = {ray.light, ray.source, place * hit->position, mover.index, hit->position};
      return;
    }
  }
}

std::vector<LightRay> LightTest::rays(const Pose& pose, vec3 point, vec3 normal) const {
  std::vector<LightRay> found;
  const auto add = [&](int light, vec3 source, bool shadows) {
    if (dot(source - point, normal) <= 0) return;
    found.push_back({light, source});
    // A light without shadows is drawn shining through everything, so it does.
    if (shadows) cast(found.back(), pose, point + normal * surface_lift);
  };
  if (luminance(sun_color_.vector()) * sun_intensity_.number() >= threshold_) {
    add(LightRay::sun, point + sun_direction() * sun_distance, sun_shadows_.on());
  }
  for (size_t i = 0; i < pose.lights.size(); ++i) {
    const Light& lamp = pose.lights[i];
    if (brightness_at(lamp, point) < threshold_) continue;
    // What is inside the bulb casts no shadow.
    const float apart = std::max(distance(point, lamp.position), 1e-3F);
    add(static_cast<int>(i), glm::mix(lamp.position, point, std::min(lamp.radius / apart, 0.9F)),
        lamp.shadows);
  }
  return found;
}

std::optional<vec3> LightTest::follow_shadow(const LightRay& earlier, const Pose& pose, vec3 point,
                                             vec3 normal) const {
  if (!earlier.stop) return std::nullopt;
  const vec3 caster = earlier.mover ? pose.moving[*earlier.mover] * earlier.on_mover : *earlier.stop;
  const vec3 onward =
      earlier.light == LightRay::sun ? -sun_direction() : caster - pose.lights[earlier.light].position;
  const float slope = dot(onward, normal);
  if (slope > -1e-3F) return std::nullopt;
  return caster + onward * (dot(point + normal * surface_lift - caster, normal) / slope) -
         normal * surface_lift;
}

}  // namespace grotto::play
