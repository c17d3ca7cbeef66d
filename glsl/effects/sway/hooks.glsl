#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform float strength = 0.12;   // [0, 3] Metres that the wind moves a vertex whose blue paint is 1
uniform float direction = 70.0;  // [-360, 360] Where the wind blows to, in degrees from -Z toward +X
uniform float rate = 0.45;       // [0, 5] Swings a second
uniform float gusts = 0.6;       // [0, 1] How far gusts and lulls depart from a steady wind
uniform float gust_size = 14.0;  // [1, 200, log] Metres from one gust to the next
uniform float flutter = 0.15;    // [0, 1] Quick trembling of tips and leaves, as a share of the strength
uniform float push = 1.0;        // [0, 3] How far actors shove it aside, in their own radii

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

vec2 shove(vec3 position) {
  vec2 total = vec2(0.0);
  for (uint i = 0u; i < frame.actor_count; ++i) {
    float radius = frame.actors[i].radius;
    vec3 away = (position - frame.actors[i].position) / max(radius, 1e-3);
    // Taller than it is wide, since an actor's position is at its feet.
    float nearness = max(1.0 - dot(away * away, vec3(0.16, 0.04, 0.16)), 0.0);
    total += away.xz * (nearness * nearness * radius * inversesqrt(dot(away.xz, away.xz) + 0.05));
  }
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
