#define SPLAT_IMAGE splats_image
#define SPLAT_GROUP_SIZE 64
#include "drops.glsl"
#include "lib/fog.glsl"
#include "lib/shading.glsl"
#include "lib/splat.glsl"

layout(local_size_x = SPLAT_GROUP_SIZE) in;

uniform float streak_length = 0.35;     // [0.01, 2, log] Metres
uniform float streak_width = 0.004;     // [0.0005, 0.03, log] Metres
uniform float taper = 1.0;              // [0, 1] How far a streak fades toward its tail
uniform vec3 color = vec3(1.0);         // [color] Multiplies the light of streaks and splashes
uniform float brightness = 0.25;        // [0, 10, log] Share of the light on a drop that it passes to the eye
uniform bool lit = true;                // Lit by the sky, sun and lamps; otherwise by a light of 1
uniform float skylight = 1.0;           // [0, 20] Multiplies the share of the sky and sun, so that rain shows between lamps
uniform float glint = 3.0;              // [0, 20] Extra light from a lamp behind a drop
uniform float gusts = 0.5;              // [0, 1] How far the rain gathers into drifting sheets
uniform float clearance = 0.8;          // [0, 10] Metres from the camera within which streaks fade out
uniform float splash_size = 0.12;       // [0, 1] Metres that droplets fly; 0 is no splashes
uniform float splash_seconds = 0.22;    // [0.05, 1] How long they fly
uniform float splash_brightness = 3.0;  // [0, 20] Against that of streaks

const int DROPLETS = by_quality(3, 4, 6);

// Water bends light only a little, so rain shows most against a lamp.
vec3 lamplight_on(PackedLight lamp, vec3 position, vec3 onward) {
  Light ray = lamp_light(lamp, position);
  float behind = square(square(0.5 + 0.5 * dot(onward, ray.direction)));
  return ray.color * local_shadow(lamp, position, vec3(0.0), 0.0, 1) * (0.3 + glint * behind * behind);
}

vec3 light_on(vec3 position) {
  if (!lit_set) return color * brightness;
  vec3 onward = safe_normalize(position - frame.camera.position);
  vec3 light = sky_irradiance(vec3(0.0, 1.0, 0.0)) + 0.3 * sun_radiance() * sun_shadow(position, frame.sun_direction, 0.0, 1);
  light *= skylight;
  FOR_LAMPS(position, lamp, light += lamplight_on(lamp, position, onward))
  return light * color * brightness * fog_at(position, saturate(project(position).xy), false).transmittance;
}

// Sheets come from two slow waves that cross, leaning with the wind.
float sheet_at(vec3 position) {
  vec2 xz = position.xz + slant * position.y;
  return 1.0 + gusts * wave(-0.31, dot(xz, vec2(0.13, 0.05)) + 0.02 * position.y) * wave(0.17, dot(xz, vec2(-0.04, 0.09)));
}

// A crown of droplets on parabolas. `age` runs from 0 to 1.
void splash(vec3 spot, float age, vec3 light, uint seed) {
  float size = splash_size * (0.3 + random(seed));
  // Young droplets overlap at the spot, so they start faint.
  light *= splash_brightness * float(THINNING) * ramp(0.0, 0.3, age) * (1.0 - age * age);
  // Far ones are widened, so that roofs across a street still wear a fringe of spray.
  float width = 1.5 * streak_width * max(depth_of(spot) / 7.0, 1.0);
  vec2 times = vec2(max(age - 0.1, 0.0), age);
  for (int i = 0; i < DROPLETS; ++i) {
    seed = hash(seed);
    vec3 chance = unit3(seed);
    vec2 outward = rotate(TAU * (float(i) + chance.x) / float(DROPLETS), vec2(size * (0.3 + chance.y), 0.0));
    vec2 rise = size * (0.8 + 2.6 * chance.z) * times * (1.0 - 0.9 * times);
    splat_streak(spot + vec3(outward * times.x, rise.x).xzy, spot + vec3(outward * times.y, rise.y).xzy, width, light, vec2(0.3, 1.0));
  }
}

bool near_view(vec3 position, float margin) {
  vec3 seen = (position - frame.camera.position) * mat3(frame.camera.right, frame.camera.up, frame.camera.forward);
  return all(lessThan(abs(seen.xy) - margin, (seen.z + margin) * frame.lens));
}

// Draws a drop's splash, if it has one, and returns its streak.
Streak show(uint index) {
  Drop drop = read_drop(index);
  float fall_speed = speed_of(index), splash_fall = splash_size > 0.0 ? fall_speed * splash_seconds : 0.0;
  vec3 head = drop.position + heading() * fall_speed * frame.since_step;
  if (!near_view(head, (streak_length + splash_fall + splash_size) * length(heading()))) return NO_STREAK;
#if variant_screen_space
  // Replayed steps have no depth buffer, so the last few metres of the fall are swept afresh in each frame.
  float metres = splash_fall + 2.0;
  drop.landed = sweep(head - heading() * metres, metres, 16);
#else
  if (drop.landed == FALLING && is_blocked(head)) drop.landed = sweep(drop.position, drop.position.y - head.y, 1);
#endif
  float sunk = max(drop.landed - head.y, 0.0), tail_height = streak_length / length(heading());
  if (sunk >= max(tail_height, splash_fall)) return NO_STREAK;

  vec3 tip = head - heading() * sunk, tail = head - heading() * max(tail_height, sunk);
  Streak streak = make_streak(tail, tip, streak_width * sqrt(float(THINNING)), vec3(0.0), vec2(1.0 - taper, 1.0 + taper));
  bool splashing = splash_size_set && sunk > 0.0 && sunk < splash_fall;
  if (streak.rows == 0 && !splashing) return NO_STREAK;
  vec3 light = light_on(tip) * sheet_at(tip);
  if (splashing) splash(tip, sunk / splash_fall, light, index ^ uint(int(floor(drop.landed))));
  streak.color = light * ramp(0.5 * clearance, clearance, distance(tip, frame.camera.position));
  return streak.color == vec3(0.0) ? NO_STREAK : streak;
}

void main() {
  uint index = thread_index();
  splat_streaks_together(index < live_count() ? show(index) : NO_STREAK);
}
