// The emitters, and the pool of slots that they share out.
#include "lib/particle.glsl"
#include "lib/particle_billboard.glsl"
#include "lib/records.glsl"
#include "point_cache/places.glsl"

uniform vec3 emitters[].position = vec3(0.0);         // [-1000, 1000] Where it is
uniform float emitters[].scale = 1.0;                 // [0.01, 100, log] Multiplies its lengths, speeds and forces
uniform int emitters[].shape = 0;                     // [sphere | box | disc | ring] Where in its extent particles start
uniform vec3 emitters[].extent = vec3(0.1);           // [0, 200] Half the shape's size; 0 is a point
uniform bool emitters[].cached = false;               // Run at every place of point_cache, with position as an offset

uniform float emitters[].rate = 20.0;                 // [0, 5000] Particles a second
uniform int emitters[].burst = 0;                     // [0, 5000] Particles in each burst
uniform float emitters[].burst_every = 0.0;           // [0, 60] Seconds between bursts, at least 0.1; 0 waits for the trigger
uniform Event emitters[].trigger = Event(0.0);        // Sets off a burst, this far from the position
uniform float emitters[].flow = 1.0;                  // [0, 1] Share of births that happen; animate this, not the rate
uniform float emitters[].life = 2.0;                  // [0.05, 30, log] The most seconds that a particle lives
uniform float emitters[].variation = 0.3;             // [0, 1] How far life, size and speed fall short at random

uniform vec3 emitters[].direction = vec3(0.0, 1.0, 0.0);  // [-1, 1] Which way they set off
uniform float emitters[].spread = 20.0;               // [0, 180] Degrees that they stray from that
uniform float emitters[].speed = 1.0;                 // [0, 50] Metres a second at birth
uniform vec3 emitters[].force = vec3(0.0);            // [-50, 50] Acceleration: gravity, lift and wind
uniform float emitters[].drag = 0.0;                  // [0, 20] How fast the air slows them, per second
uniform float emitters[].swirl = 0.0;                 // [-50, 50] Acceleration round the upright through their source
uniform float emitters[].pull = 0.0;                  // [0, 50] Stiffness of a spring toward that upright
uniform float emitters[].turbulence = 0.0;            // [0, 50] Acceleration by eddies
uniform float emitters[].eddy_size = 1.0;             // [0.05, 50, log] Metres across an eddy
uniform int emitters[].collision = 0;                 // [none | plane | depth] Bounce off the floor, or off what is seen too
uniform float emitters[].floor_height = 0.0;          // [-1000, 1000] Height in the world of the plane that they bounce off
uniform float emitters[].bounce = 0.4;                // [0, 1] Share of their speed that a bounce gives back
uniform float emitters[].ceiling = 1000.0;            // [-1000, 1000] Height in the world at which they vanish, as bubbles do

uniform float emitters[].size = 0.1;                  // [0.001, 50, log] Metres across; for a model, its scale
uniform Curve emitters[].size_over_life = Curve(1.0); // [0, 8] Multiplies the size
uniform Gradient emitters[].color_over_life = Gradient(vec4(1.0), vec4(1.0, 1.0, 1.0, 0.0));  // Colour and opacity
uniform vec3 emitters[].tint = vec3(1.0);             // [color] Multiplies the colour
uniform float emitters[].glow = 1.0;                  // [0, 200, log] Multiplies the brightness
uniform float emitters[].opacity = 1.0;               // [0, 1] Multiplies the opacity
uniform float emitters[].additive = 1.0;              // [0, 1] 1 only adds light; 0 hides what is behind
uniform float emitters[].lit = 0.0;                   // [0, 1] 1 takes the scene's light and shadow; 0 shines by itself
uniform float emitters[].twinkle = 0.0;               // [0, 20] Pulses of brightness a second
uniform float emitters[].spin = 0.0;                  // [0, 1000] The most degrees a second; 0 keeps them upright
uniform float emitters[].stretch = 0.0;               // [0, 1] Seconds of travel that each is drawn out over
uniform float emitters[].softness = 0.5;              // [0, 4] Depth over which they fade into surfaces, in their own sizes
uniform int emitters[].look = 0;                      // [speck | bubble | flipbook] What is drawn
uniform int emitters[].first_frame = 0;               // [0, 255] The flipbook's first cell in the atlas
uniform int emitters[].frames = 8;                    // [1, 256] Cells that it plays over a life
uniform Model emitters[].model;                       // A shape or prefab to draw instead

struct Particle {
  vec3 position;
  float age;
  vec3 velocity;
  float life;  // 0 once it is dead
  vec3 source;
  uint seed;
};

struct Sprite {
  Billboard billboard;
  vec4 low_color;  // premultiplied, at its bottom and top
  vec4 high_color;
  vec2 motion;
  float softness;
  float cell;
  int look;
  uint submerged;
  uint next_in_bucket;  // one more than a slot
  uint shown;
};

// effect.json sizes the pool by this struct's 160 bytes.
struct Slot {
  Particle particle;
  Sprite sprite;
  uint slot_of_rank;  // the slot that is drawn in this place, counting from the farthest
};

layout(std430) buffer pool { Slot slots[]; };
layout(std430) buffer plan {
  uvec3 slot_groups;
  uint slot_count;
  uint first_slots[];  // of each emitter
};

// The same as slots[slots[rank].slot_of_rank].sprite, which a software renderer reads twenty times slower.
Sprite sprite_of_rank(uint rank) {
  int at = int(texelFetch(pool_quads, int(rank) * 10 + 9).x) * 10 + 3;
  vec4 floats[5];
  for (int i = 0; i < 5; ++i) floats[i] = uintBitsToFloat(texelFetch(pool_quads, at + i));
  uvec4 last = texelFetch(pool_quads, at + 5);
  return Sprite(Billboard(floats[0].xy, floats[0].zw, floats[1].xy, floats[1].z, floats[1].w), floats[2], floats[3], floats[4].xy,
                floats[4].z, floats[4].w, int(last.x), last.y, last.z, last.w);
}

uint place_count(emitters_item e) { return e.cached ? point_cache_count() : 1u; }
uint stream_slots(emitters_item e) { return uint(ceil(e.rate * e.life * float(place_count(e)))); }
float burst_period(emitters_item e) { return max(e.burst_every, 0.1); }
uint overlapping_bursts(emitters_item e) { return e.burst_every > 0.0 ? uint(ceil(e.life / burst_period(e))) : 1u; }

int emitter_of(uint slot) {
  int low = 0;
  for (int high = emitters_count; high - low > 1;) {
    int middle = (low + high) / 2;
    if (first_slots[middle] <= slot) low = middle;
    else high = middle;
  }
  return low;
}

bool is_alive(Particle p) { return p.age < p.life; }
// Frames fall between steps.
vec3 position_now(Particle p) { return p.position + p.velocity * frame.since_step; }
float life_share(Particle p) { return (p.age + frame.since_step) / p.life; }

float size_now(emitters_item e, Particle p) {
  return e.size * e.scale * curve(e.size_over_life, life_share(p)) * (1.0 - e.variation * unit(hash(p.seed + 1u)));
}

float angle_now(emitters_item e, Particle p) {
  vec2 chance = unit2(hash(p.seed + 2u));
  return e.spin > 0.0 ? TAU * chance.x + radians(e.spin) * (2.0 * chance.y - 1.0) * (p.age + frame.since_step) : 0.0;
}
