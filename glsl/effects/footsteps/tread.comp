// One thread visits the walkers in order, so prints always get the same numbers.
#include "lib/hash.glsl"
#include "lib/records.glsl"
#include "lib/rotation.glsl"
#include "prints.glsl"

layout(local_size_x = 1) in;

uniform float pace = 0.6;        // [0.1, 3] Metres from one print to the next: half a creature's stride
uniform float straddle = 0.12;   // [0, 1] Metres from the walker's line to each foot
uniform float reach = 0.2;       // [-1, 1] Metres ahead of the walker that a foot lands
uniform float toe_out = 7.0;     // [-45, 45] Degrees that each foot points outward
uniform Points old_trail;        // A spline that was walked before the scene began
uniform float old_length = 0.0;  // [0, 1000] Metres of it that were walked, at one a second

void leave_print(vec3 walker, vec2 forward, int footfall, int made) {
  float side = (footfall & 1) == 0 ? 1.0 : -1.0;
  uint number = ++prints_made;
  vec3 stumble = unit3(hash(number)) - 0.5;
  vec2 left = vec2(forward.y, -forward.x);
  walker.xz += left * side * straddle * (1.0 + 0.4 * stumble.x) + forward * (reach + 0.1 * pace * stumble.y);
  vec2 toes = rotate(-side * radians(toe_out) * (1.0 + stumble.z), forward);
  footprints[ring_place(number)] = Footprint(walker, made, toes, side, number);
}

void lay_old_trail() {
  if (point_count(old_trail) < 2) return;
  int footfalls = int(min(old_length, spline_length(old_trail)) / pace);
  for (int footfall = 1; footfall <= footfalls; ++footfall) {
    float metres = float(footfall) * pace;
    vec3 at = spline_point(old_trail, metres);
    vec2 forward = safe_normalize(at.xz - spline_point(old_trail, metres - 0.1).xz);
    leave_print(at, forward, footfall, int(frame.step) - int((old_length - metres) / STEP_SECONDS));
  }
}

void main() {
  bool started = prints_started != 0u;
  prints_started = 1u;
  if (!started) lay_old_trail();
  for (uint i = 0u; i < frame.actor_count; ++i) {
    ActorData actor = actors[i];
    if ((actor.tags & uint(tag_walker)) == 0u) continue;
    int footfall = int(floor(actor.travelled / pace));
    if (started && footfall != last_footfall[i])
      leave_print(actor.position, safe_normalize(actor.forward.xz), footfall, int(frame.step));
    last_footfall[i] = footfall;
  }
}
