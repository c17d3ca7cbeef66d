#include "gusts.glsl"
#include "height_map/lookup.glsl"
#include "lib/particle.glsl"

layout(local_size_x = 64) in;

uniform float direction = 90.0;           // [-360, 360] Where it blows to, in degrees from -Z toward +X
uniform float speed = 7.0;                // [0.1, 40, log] Metres a second
uniform vec2 center = vec2(0.0, 0.0);     // [-5000, 5000] X and Z of the area that it blows through
uniform float radius = 20.0;              // [0.1, 2000, log] Of that area
uniform vec2 altitude = vec2(0.3, 3.0);   // [0, 100] Least and greatest height above the ground at which a trail starts
uniform float steering = 1.0;             // [0, 4] How firmly slopes turn it, before it would hit them
uniform float jitter = 0.35;              // [0, 2] How far it wanders, as a share of its speed
uniform float curls = 0.35;               // [0, 1] Share of trails that loop the loop
uniform float curl_size = 0.7;            // [0.1, 10, log] Radius of a loop in metres

const vec3 UP = vec3(0.0, 1.0, 0.0);
const float CLEARANCE = 0.08;

vec3 downwind() { return vec3(sin(radians(direction)), 0.0, -cos(radians(direction))); }

uint seed_of(Birth birth) { return hash(birth.number) | 1u; }

// Upwind of a place in the area, which it passes in mid-life.
Gust spawn(Birth birth) {
  uint seed = seed_of(birth);
  vec3 at = random_direction(seed);
  at.xz = center + safe_normalize(at.xz) * radius * sqrt(random(seed)) - downwind().xz * (0.5 * life * speed);
  at.y = max(height_map_top_at(at.xz), height_map_blurred_at(at.xz)) + CLEARANCE + mix(altitude.x, altitude.y, square(random(seed)));
  return Gust(at, 0, downwind() * speed, seed_of(birth));
}

// The wind, laid along the blurred ground. That rises before the real ground does, so the flow turns early.
vec3 steered_heading(Gust gust) {
  vec2 ahead = gust.position.xz + 0.12 * gust.velocity.xz;
  vec3 normal = height_map_slope_normal_at(ahead);
  float above = gust.position.y - height_map_blurred_at(ahead);
  float cruise = mix(altitude.x, altitude.y, square(unit(hash(gust.seed))));
  vec3 heading = downwind();
  float into = -dot(heading, normal);
  vec3 sideways = vec3(normal.x, 0.0, normal.z) - heading * dot(heading, normal);
  heading += min(steering, 1.0) * into * normal;
  heading += steering * (2.5 * saturate(into) * sideways + 0.15 * clamp(cruise - above, -3.0, 3.0) * UP);
  return safe_normalize(heading);
}

vec3 wanted_velocity(Gust gust) {
  float age = float(gust.age) * STEP_SECONDS;
  vec3 traits = unit3(gust.seed);
  vec3 heading = steered_heading(gust);
  // Neighbours share the broad wander, and each adds a tremor of its own.
  heading += jitter * vec3(0.8, 0.45, 0.8) * turbulent_flow(0.11 * gust.position);
  heading += 0.3 * jitter * (unit3(hash(gust.seed + uint(gust.age))) - 0.5);
  float loop = (age - life * mix(0.35, 0.6, traits.y)) * speed / (TAU * curl_size * (1.2 + traits.z));
  if (traits.x < curls) heading = heading * cos(TAU * ramp(0.0, 1.0, loop)) + UP * sin(TAU * ramp(0.0, 1.0, loop));
  return safe_normalize(heading) * speed;
}

// Tests the whole step, texel by texel, so that a fast particle cannot skip a thin wall.
bool is_clear(vec3 from, vec3 move) {
  int checks = clamp(int(ceil(2.0 * length(move) / height_map_texel_metres())), 1, 16);
  for (int i = 1; i <= checks; ++i) {
    vec3 at = from + move * (float(i) / float(checks));
    if (at.y < height_map_top_at(at.xz) + 0.5 * CLEARANCE) return false;
  }
  return true;
}

void advance(inout Gust gust) {
  gust.velocity = mix(gust.velocity, wanted_velocity(gust), 0.22);
  // What steering did not avoid, it slides along: turning ever further toward the slope's normal, or else straight up.
  vec3 away = safe_normalize(height_map_slope_normal_at(gust.position.xz)) * speed;
  for (int attempt = 0; attempt < 6 && !is_clear(gust.position, gust.velocity * STEP_SECONDS); ++attempt)
    gust.velocity = attempt < 5 ? mix(gust.velocity, away, 0.25) : UP * speed;
  gust.position += gust.velocity * STEP_SECONDS;
  ++gust.age;
}

void main() {
  int id = int(thread_index());
  if (id >= count) return;
  Gust gust = all_gusts[id];
  // A particle that is new, or whose trail was resized, catches up: the air is full from the start.
  Birth birth = ring_birth(uint(id), uint(count), life);
  int age = int(birth.age / STEP_SECONDS + 0.01);
  if (gust.seed != seed_of(birth) || gust.age > age || imageLoad(trails_image, trail_texel(id, 0)).w == 0.0) {
    gust = spawn(birth);
    imageStore(trails_image, trail_texel(id, 0), vec4(gust.position, 1.0));
  }
  while (gust.age < age) {
    advance(gust);
    if (gust.age % spacing == 0) imageStore(trails_image, trail_texel(id, gust.age / spacing), vec4(gust.position, 1.0));
  }
  all_gusts[id] = gust;
}
