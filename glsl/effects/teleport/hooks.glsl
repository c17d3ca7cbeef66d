#include "lib/events.glsl"
#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform Event jump = Event(0.0, 0.0, 0.0);  // [key T] Teleport away and back
uniform float amount = 0.55;                // [0, 1] How much of it is gone between jumps
uniform float jump_time = 1.2;              // [0.05, 10, log] Seconds to leave, and to return
uniform float away_time = 0.6;              // [0, 60] Seconds that it stays away
uniform float cell_size = 0.07;             // [0.005, 2, log] Metres along a cube's side
uniform vec2 heights = vec2(2.0, 0.0);      // [-100, 100] The heights in the world that leave first and last
uniform float disorder = 0.35;              // [0, 1] 0 is a level front; 1 takes cubes at random
uniform float edge = 0.13;                  // [0.01, 1] Share of the cubes that glow before they go
uniform vec3 tint = vec3(0.03, 0.7, 1.0);   // [color] Colour of the glow
uniform float brightness = 2.5;             // [0, 30, log] Multiplies it

// The grid is fixed to the mesh. It is nudged so that faces at round coordinates do not lie on its planes.
const float NUDGE = 0.37;
vec3 grid_position(Surface s) { return s.local_position * s.instance.scale / cell_size + NUDGE; }

float share_gone() { return mix(amount, 1.0, event_envelope(jump, jump_time, away_time, jump_time)); }

// The life left to the cube that holds a point: it glows from 1 down, and is gone at 0.
float life(Surface s) {
  vec3 cube = floor(grid_position(s));
  float height = s.instance.position.y + rotate(s.instance.rotation, (cube + 0.5 - NUDGE) * cell_size).y;
  float span = heights.y - heights.x;
  float turn = mix(saturate((height - heights.x) / (abs(span) < 1e-3 ? 1e-3 : span)), unit(hash(ivec3(cube))), disorder);
  return (turn + edge - share_gone() * (1.001 + edge)) / edge;
}

void clip(Surface s, inout bool keep) { keep = keep && life(s) > 0.0; }

void surface(inout Surface s) {
  // The inside glows too, once there are holes to see it through.
  float heat = max(1.0 - life(s), s.back_face ? 0.3 * ramp(0.0, edge, share_gone()) : 0.0);
  if (heat <= 0.0) return;
  // Lines where the grid's planes cut the surface, but not those that run along it.
  vec3 to_plane = 0.5 - abs(fract(grid_position(s)) - 0.5) + step(0.9, abs(unrotate(s.instance.rotation, s.normal)));
  float lattice = ramp(0.16, 0.06, min(to_plane.x, min(to_plane.y, to_plane.z)));
  float blink = unit(hash(ivec3(floor(grid_position(s))) + ticks(12)));
  s.albedo *= 1.0 - ramp(0.0, 0.5, heat);
  s.emission += brightness * (tint * (lattice * ramp(0.0, 0.3, heat) + heat * heat * (0.2 + blink)) + 0.5 * ramp(0.75, 1.0, heat) * blink);
}
