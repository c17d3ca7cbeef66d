// Drops fall through a box that follows the camera. One that lands falls on unseen to the bottom of the box, which
// keeps the density even, and how far it is below its landing place is the age of its splash.
#include "height_map/lookup.glsl"
#include "lib/hash.glsl"
#include "lib/screen.glsl"
#include "water/water.glsl"

uniform int count = 200000;           // [1, 8000000, log] Drops round the camera; lower qualities draw fewer and wider ones
uniform float reach = 20.0;           // [1, 200, log] Metres from the camera to the sides of the box of rain
uniform float above = 12.0;           // [1, 100, log] Metres above the camera at which drops start
uniform float below = 6.0;            // [0, 100] Metres below the camera at which they start again
uniform float speed = 9.5;            // [0.5, 30] Metres a second that they fall
uniform float speed_spread = 0.15;    // [0, 0.5] How far their speeds differ, as a share
uniform vec2 slant = vec2(0.1, 0.0);  // [-1, 1] Metres that wind carries them along X and Z for each metre of fall

struct Drop {
  vec3 position;
  float landed;  // the height at which it did, or FALLING
};

layout(std430) buffer drops { Drop all_drops[]; };

const float FALLING = -1e9;
// For a drop that met a wall or began under a roof: its splash is long over.
const float SPENT = 1e9;
const int THINNING = by_quality(12, 2, 1);

uint live_count() { return uint((count + THINNING - 1) / THINNING); }
// One metre of fall.
vec3 heading() { return vec3(slant.x, -1.0, slant.y); }
float speed_of(uint index) { return speed * (1.0 + speed_spread * (2.0 * unit(hash(~index)) - 1.0)); }
vec3 box_size() { return vec3(2.0 * reach, above + below, 2.0 * reach); }
vec3 box_corner() { return frame.camera.position - vec3(reach, below, reach); }

float floor_at(vec2 xz) { return water_enabled && water_covers(xz) ? max(height_map_top_at(xz), water_level) : height_map_top_at(xz); }

bool is_blocked(vec3 position) {
#if variant_height_map
  return position.y < floor_at(position.xz);
#else
  // The depth buffer holds only the fronts of things, so their thickness is a guess.
  const float thickness = 0.8;
  vec3 at = project(position);
  float behind = at.z - depth_at(uv_pixel(at.xy));
  return (at.xy == saturate(at.xy) && behind > 0.0 && behind < thickness) || (water_enabled && water_holds(position));
#endif
}

// The height at which a drop that falls `metres` from a point first meets something, or FALLING.
float sweep(vec3 from, float metres, int steps) {
  float stride = metres / float(steps);
  bool blocked;
  do {
    blocked = is_blocked(from + heading() * stride);
    if (!blocked) from += heading() * stride;
  } while (!blocked && --steps > 0);
  if (!blocked) return FALLING;
  for (int halving = 0; halving < 6; ++halving) {
    stride *= 0.5;
    if (!is_blocked(from + heading() * stride)) from += heading() * stride;
  }
  return from.y;
}

// A drop that appears at a point of the endless lattice of boxes.
Drop enter_box(vec3 position) {
  position = box_corner() + mod(position - box_corner(), box_size());
  return Drop(position, variant_height_map == 1 && is_blocked(position) ? SPENT : FALLING);
}

// Drops are dealt along strips, so that a work group's are neighbours: they read the same texels and leave the
// view together.
Drop spawn(uint index, uint turn, float y) {
  vec2 chance = unit2(hash(index ^ hash(turn)));
  float strips = ceil(sqrt(float(live_count()) / 64.0));
  float along = (float(index) + chance.x) / float(live_count()) * strips;
  vec2 xz = vec2((floor(along) + chance.y) / strips, fract(along)) * 2.0 * reach;
  return enter_box(vec3(xz.x, y, xz.y));
}

// A new buffer is all zeros; its drops start at every height, so that it is raining from the first frame.
Drop read_drop(uint index) {
  vec4 stored = uintBitsToFloat(texelFetch(drops_quads, int(index)));
  Drop drop = Drop(stored.xyz, stored.w);
  return drop.position == vec3(0.0) ? spawn(index, 0u, unit(hash(index)) * box_size().y) : drop;
}
