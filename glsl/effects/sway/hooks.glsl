#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform float strength = 0.12;   // [0, 3] Metres that the wind moves a vertex whose blue paint is 1
uniform float direction = 70.0;  // [-360, 360] Where the wind blows to, in degrees from -Z toward +X
uniform float rate = 0.45;       // [0, 5] Swings a second
uniform float gusts = 0.6;       // [0, 1] How far gusts and lulls depart from a steady wind
uniform float gust_size = 14.0;  // [1, 200, log] Metres from one gust to the next
uniform float flutter = 0.15;    // [0, 1] Quick trembling of tips and leaves, as a share of the strength
uniform float push = 1.0;        // [0, 3] How far actors shove it aside, in their own radii

const float REACH = 2.5;  // of a shove, in its actor's radii
// The map of nearby actors wraps round.
const int CELLS = 64;
const float CELL_METRES = 2.0;

vec2 wind_offset(Vertex v) {
  vec2 downwind = vec2(sin(radians(direction)), -cos(radians(direction)));
  vec2 across = vec2(-downwind.y, downwind.x);
  float along = dot(v.position.xz, downwind) / gust_size;
  float own = 0.3 * unit(v.instance.seed * 2654435769u);
  // Gusts roll downwind, their fronts bent so that they do not read as stripes.
  float gust = wave(0.37 * rate, 0.2 * sin(4.0 * dot(v.position.xz, across) / gust_size) - along);
  float swing = wave(rate, own - 2.3 * along);
  float tremble = flutter * wave(4.3 * rate, dot(v.local_position, vec3(1.1, 0.7, 1.3)) + 3.0 * own);
  return (downwind * (0.35 + 0.55 * swing + 0.5 * tremble) + across * (0.15 * swing * gust + tremble)) * (1.0 + gusts * gust);
}

vec2 shove_by(ActorData actor, vec3 position) {
  vec3 away = (position - actor.position) / max(actor.radius, 1e-3);
  // Taller than it is wide, since an actor's position is at its feet.
  float nearness = max(1.0 - dot(away * away, vec3(1.0, 0.25, 1.0)) / square(REACH), 0.0);
  return away.xz * (nearness * nearness * actor.radius * inversesqrt(dot(away.xz, away.xz) + 0.05));
}

vec2 shove(vec3 position) {
  uvec2 bits = texelFetch(nearby, ivec2(floor(position.xz / CELL_METRES)) & (CELLS - 1), 0).xy;
  vec2 total = vec2(0.0);
  if (bits != uvec2(0u)) do {
    total += shove_by(actors[bits.x != 0u ? findLSB(bits.x) : 32 + findLSB(bits.y)], position);
    bits &= bits - uvec2(1u, uint(bits.x == 0u));
  } while (bits != uvec2(0u));
  return total;
}

void vertex(inout Vertex v) {
  float weight = v.paint.b;
  if (weight <= 0.0) return;
  vec2 offset = wind_offset(v) * (strength * weight);
  if (push > 0.0) offset += shove(v.position) * (push * weight);
  // A stem keeps its length, so its tip dips as it leans.
  float stem = max(v.position.y - v.instance.position.y, 0.0);
  float dip = stem - stem * stem * inversesqrt(stem * stem + dot(offset, offset) + 1e-12);
  v.position += vec3(offset.x, -dip, offset.y);
}
