#include "emitters.glsl"

layout(local_size_x = 64) in;

// `slot` counts from the emitter's first.
Birth latest_birth(emitters_item e, uint slot) {
  uint stream = stream_slots(e);
  if (slot < stream) return ring_birth(slot, stream, float(stream) / (e.rate * float(place_count(e))));
  uint each = max(uint(e.burst) * place_count(e), 1u), bursts = overlapping_bursts(e);
  Birth burst = Birth(hash(floatBitsToUint(e.trigger.w)) >> 12, event_age(e.trigger));
  if (e.burst_every > 0.0) burst = ring_birth((slot - stream) / each, bursts, float(bursts) * burst_period(e));
  return Birth(burst.number * each + (slot - stream) % each, burst.age);
}

vec3 point_in_shape(int shape, inout uint seed) {
  if (shape == particles_shape_box) return vec3(random(seed), random(seed), random(seed)) * 2.0 - 1.0;
  if (shape == particles_shape_sphere) return random_direction(seed) * pow(random(seed) + 1e-6, 1.0 / 3.0);
  float radius = shape == particles_shape_disc ? sqrt(random(seed)) : 1.0;
  return vec3(rotate(TAU * random(seed), vec2(radius, 0.0)), 0.0).xzy;
}

Particle newborn(emitters_item e, vec3 source, uint identity) {
  uint seed = identity;
  vec3 position = source + point_in_shape(e.shape, seed) * e.extent * e.scale;
  vec3 heading = random_in_cone(safe_normalize(e.direction + vec3(0.0, 1e-6, 0.0)), radians(e.spread), seed);
  float speed = e.speed * e.scale * (1.0 - e.variation * random(seed));
  float life = e.life * (1.0 - e.variation * random(seed));
  return Particle(position, 0.0, heading * speed, random(seed) < e.flow ? life : 0.0, source, identity);
}

// The depth buffer is the last frame's, and knows only the fronts of things.
void bounce_off_picture(emitters_item e, inout Particle p, vec3 before) {
  vec3 seen = project(p.position);
  if (seen.z <= 0.0 || seen.xy != saturate(seen.xy)) return;
  ivec2 pixel = uv_pixel(seen.xy);
  float depth = depth_at(pixel);
  if (depth <= 0.0 || seen.z < depth || depth >= SKY_DEPTH) return;
  vec3 normal = texelFetch(gbuffer_normal, pixel, 0).xyz;
  float sunk = dot(world_position(seen.xy, depth) - p.position, normal);
  if (sunk > 2.0 * distance(before, p.position) + 0.02 || dot(p.velocity, normal) >= 0.0) return;
  p.position = before;
  p.velocity = bounced(p.velocity, normal, e.bounce);
}

void advance(emitters_item e, inout Particle p, float dt) {
  vec3 before = p.position;
  vec3 outward = vec3(1.0, 0.0, 1.0) * (p.position - p.source);
  vec3 push = e.force + e.swirl * safe_normalize(outward.zyx * vec3(1.0, 0.0, -1.0));
  if (e.turbulence > 0.0) push += e.turbulence * turbulent_flow(p.position / (e.eddy_size * e.scale));
  p.velocity = accelerated(p.velocity, push * e.scale - e.pull / (1.0 + e.pull * dt * dt) * outward, e.drag, dt);
  p.position += p.velocity * dt;
  if (e.collision == particles_collision_depth) bounce_off_picture(e, p, before);
  if (e.collision != particles_collision_none && before.y >= e.floor_height && p.position.y < e.floor_height) {
    p.position.y = e.floor_height;
    p.velocity = bounced(p.velocity, vec3(0.0, 1.0, 0.0), e.bounce);
  }
  if (p.position.y > e.ceiling) p.life = 0.0;
}

void main() {
  uint slot = thread_index();
  if (slot >= slot_count) return;
  int index = emitter_of(slot);
  emitters_item e = emitters(index);
  uint own_slot = slot - first_slots[index];
  bool in_burst = own_slot >= stream_slots(e);
  Birth birth = latest_birth(e, own_slot);
  uint identity = hash(ivec3(birth.number, index, in_burst));

  Particle p = slots[slot].particle;
  float behind = STEP_SECONDS;
  if (p.seed != identity) {
    vec3 source = e.position + (in_burst && e.burst_every <= 0.0 ? e.trigger.xyz : vec3(0.0));
    p = newborn(e, e.cached ? source + point_cache_place(birth.number) : source, identity);
    // It is born between steps, or long ago if the scene has just begun or its emitter has changed.
    behind = birth.age;
  }
  p.age = birth.age;
  int steps = is_alive(p) ? min(int(ceil(behind / STEP_SECONDS - 1e-3)), 48) : 0;
  for (int i = 0; i < steps; ++i) advance(e, p, behind / float(steps));
  slots[slot].particle = p;
}
