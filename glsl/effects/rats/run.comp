#include "lib/travel.glsl"

layout(local_size_x = 64) in;

uniform Points packs[].route;         // The spline that they follow
uniform Model packs[].animal;         // A model that faces +Z and stands on y = 0
uniform int packs[].count = 8;        // [0, 100000, log] How many
uniform float packs[].speed = 1.6;    // [-20, 20] Metres a second
uniform float packs[].extent = 1.0;   // [0, 1] Share of the route that the pack fills
uniform float packs[].spread = 0.15;  // [0, 20] Metres that they stray to the side
uniform float packs[].variety = 0.4;  // [0, 1] How far sizes and gaps differ
uniform float packs[].size = 1.0;     // [0.01, 100, log] Scales the model

void main() {
  ivec2 id = ivec2(gl_GlobalInvocationID.xy);
  packs_item pack = packs(id.y);
  if (id.x >= pack.count) return;
  uint seed = hash(id);
  vec3 own = unit3(hash(seed + 1u)) * 2.0 - 1.0;
  float start = (float(id.x) + pack.variety * own.x) / float(pack.count) * pack.extent;
  float scale = pack.size * (1.0 + 0.5 * pack.variety * own.z);
  emit_traveller(pack.animal, Traveller(pack.route, start, pack.speed, vec2(pack.spread * own.y, 0.0), scale, 0.0, seed));
}
