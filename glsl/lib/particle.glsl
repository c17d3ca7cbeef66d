// Simulating particles: when each is born, and what moves it.
#include "hash.glsl"

// The latest birth in one slot of a ring.
struct Birth {
  uint number;  // differs for every birth of the ring; seed the particle with it
  float age;    // in seconds, at frame.step
};

// The slots of a ring take even turns, each once in `period` seconds. A slot thus knows its own particle from the
// step alone, with no counters or free lists. The ring has always been turning: an age can be greater than the time.
Birth ring_birth(uint slot, uint slots, float period) {
  uint period_steps = max(uint(period / STEP_SECONDS + 0.5), 1u);
  float turn = float(slot) / float(slots) * float(period_steps);
  uint first_step = uint(ceil(turn - 1e-3));  // drivers round a whole quotient either way
  uint steps = frame.step + period_steps - first_step;
  return Birth(steps / period_steps * slots + slot, (float(steps % period_steps) + max(float(first_step) - turn, 0.0)) * STEP_SECONDS);
}

// Evenly within `angle` radians of a unit axis.
vec3 random_in_cone(vec3 axis, float angle, inout uint seed) {
  float along = mix(1.0, cos(angle), random(seed));
  vec3 aside = safe_normalize(cross(axis, random_direction(seed)));
  return axis * along + aside * sqrt(max(1.0 - along * along, 0.0));
}

// Drifting eddies about one unit across, with a strength near 1. No component varies along its own axis, so the
// flow has no sinks for particles to bunch in.
vec3 turbulent_flow(vec3 p) {
  vec3 slow = TAU * phase(vec3(0.11, 0.07, 0.13)), quick = TAU * phase(vec3(0.29, 0.37, 0.23));
  return 0.7 * sin(2.9 * p.yzx + slow + 1.3 * sin(2.1 * p.zxy - slow.yzx)) + 0.4 * sin(6.7 * p.zxy + 4.3 * p.yzx - quick);
}

// Implicit in the drag, so that it is stable at any drag and step.
vec3 accelerated(vec3 velocity, vec3 acceleration, float drag, float dt) { return (velocity + acceleration * dt) / (1.0 + drag * dt); }

// `bounce` is the share of the speed into the surface that comes back. Friction takes some of the rest.
vec3 bounced(vec3 velocity, vec3 normal, float bounce) {
  float into = min(dot(velocity, normal), 0.0);
  return (velocity - into * normal) * (0.6 + 0.4 * bounce) - into * bounce * normal;
}
