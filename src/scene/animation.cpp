#include "scene/animation.h"

#include <cmath>

namespace grotto {
namespace {

// Shaders get distances as floats, so the count starts again before it grows coarse. Most strides divide
// this.
constexpr double odometer_metres = 5040;
// Emitters and actors take no notice of a scale of zero, so those of a hidden puppet go here.
const vec3 offstage(0, -1e4F, 0);

// Copies of a creature breathe and glance out of step, each by its own clock.
double own_time(double time, uint32_t seed) { return time + Random(seed).between(0, 100); }

}  // namespace

Transform compose(const Transform& parent, Transform child) {
  const vec3 signs = glm::mix(vec3(1), vec3(-1), glm::lessThan(parent.scale, vec3(0)));
  const vec3 axis = vec3(child.rotation.x, child.rotation.y, child.rotation.z) * signs;
  child.rotation = quat(child.rotation.w, axis * (signs.x * signs.y * signs.z));
  return parent * child;
}

vec3 Animation::gaze_at(const Gaze& gaze, double time, uint32_t seed) const {
  const double glances = own_time(time, seed) / gaze.seconds;
  const auto target = [&](double glance) {
    const auto number = static_cast<uint32_t>(static_cast<int64_t>(std::floor(glance)));
    return locate(gaze.targets[hash(seed + number) % gaze.targets.size()]).position;
  };
  return glm::mix(target(glances - 1), target(glances),
                  glm::smoothstep(0.0F, 0.25F, static_cast<float>(glm::fract(glances))));
}

Animation::State Animation::state_of(const Node& node, double time) const {
  State state = states_[node.parent.node];
  state.transform = locate(node.parent);
  if (node.follower) {
    const Transform on_path = node.follower->at(time, state.progress);
    state.progress.velocity = state.transform.rotation * (state.transform.scale * state.progress.velocity);
    state.transform = compose(state.transform, on_path);
  }
  Transform own = node.transform;
  if (const Controls& controls = node.controls; controls.position != nullptr) {
    own = {controls.position->vector(), rotation_from_degrees(controls.rotation->vector()),
           controls.scale->vector()};
  }
  if (node.spin != vec3(0))
    own.rotation *= rotation_from_degrees(glm::mod(glm::dvec3(node.spin) * time, 360.0));
  if (node.joint) {
    const vec3 far_ahead(0, 0, 1000);
    own = node.joint->at(own_time(time, node.seed), state.progress, state.transform,
                         state.gaze.value_or(state.transform * far_ahead));
  }
  state.transform = compose(state.transform, own);
  if (node.gaze) state.gaze = gaze_at(*node.gaze, time, node.seed);
  return state;
}

Animation::State Animation::state_of(const Puppet& puppet) {
  State state{puppet.shown ? puppet.transform : Transform{.position = offstage, .scale = vec3(0)},
              puppet.progress};
  if (puppet.gaze) state.gaze = *puppet.gaze;
  state.progress.stances = &puppet.stances;
  return state;
}

Actor Animation::actor_of(const ActorNode& actor) const {
  const auto& [transform, progress, gaze] = states_[actor.node];
  const vec3 forward = transform.rotation * vec3(0, 0, 1);
  return {.position = transform.position,
          .radius = actor.radius * std::abs(transform.scale.x),
          .velocity = progress.velocity,
          .tags = actor.tags,
          .forward = forward,
          .travelled = static_cast<float>(std::fmod(progress.travelled, odometer_metres)),
          .gaze = gaze.value_or(transform.position + forward * 10.0F)};
}

void Animation::apply_tracks(double time, Settings& settings) const {
  for (const Track& track : tracks) settings.set(track.setting(), Source::Track, track.at(time));
}

void Animation::pose(double time, Settings& settings, Pose& pose) {
  apply_tracks(time, settings);
  states_.resize(nodes.size());
  // The top nodes go first, since any creature may look at them.
  for (const bool top : {true, false}) {
    for (size_t i = 1; i < nodes.size(); ++i) {
      if ((nodes[i].parent.node == world_node) == top) states_[i] = state_of(nodes[i], time);
    }
    if (!top) break;
    for (const auto& [node, puppet] : puppets) states_[node] = state_of(puppet);
  }
  pose.moving.resize(pieces.size());
  for (size_t i = 0; i < pieces.size(); ++i) pose.moving[i] = locate(pieces[i]);
  pose.fades.assign(pieces.size(), 1);
  pose.actors.resize(actors.size());
  for (size_t i = 0; i < actors.size(); ++i) pose.actors[i] = actor_of(actors[i]);
  pose.lights = lights;
  for (const LiveLight& light : live_lights) {
    pose.lights[light.index] = light.source.at(time, locate(light.anchor), hash(light.index));
  }
  for (const CarriedSetting& item : carried) {
    const Transform place = locate(item.anchor);
    const bool hidden = place.scale == vec3(0) && states_[item.anchor.node].progress.stances != nullptr;
    settings.set(*item.setting, Source::Track, Value{vec4(hidden ? offstage : place.position, 0)});
  }
}

}  // namespace grotto
