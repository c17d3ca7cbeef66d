#include "lib/travel.glsl"

layout(local_size_x = 64) in;

uniform Points flights[].route;             // The spline that they follow
uniform Model flights[].craft;              // A model that faces +Z
uniform int flights[].count = 20;           // [0, 100000, log] How many
uniform float flights[].speed = 3.0;        // [-100, 100] Metres a second
uniform float flights[].variety = 0.0;      // [0, 1] How far speeds and gaps differ
uniform vec2 flights[].spread = vec2(0.5);  // [0, 200] Metres that they stray to the side, and up or down
uniform float flights[].size = 1.0;         // [0.01, 100, log] Scales the model
uniform float flights[].bank = 1.0;         // [0, 20] How far they lean into a bend

void main() {
  ivec2 id = ivec2(gl_GlobalInvocationID.xy);
  flights_item flight = flights(id.y);
  if (id.x >= flight.count) return;
  uint seed = hash(id), dice = seed;
  float start = (float(id.x) + flight.variety * random(dice)) / float(flight.count);
  float pace = flight.speed * (1.0 + flight.variety * (random(dice) - 0.5));
  emit_traveller(flight.craft, Traveller(flight.route, start, pace, random_direction(dice).xy * flight.spread, flight.size, flight.bank, seed));
}
