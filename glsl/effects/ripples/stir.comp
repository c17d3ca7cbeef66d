// A thread for each actor, and one more for the mouse.
#include "disturb.glsl"
#include "lib/hash.glsl"

layout(local_size_x = 8) in;

uniform float swimmers = 1.0;  // [0, 5] How hard actors at the surface stir it
uniform float click = 1.0;     // [0, 5] How hard a click does

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index < frame.actor_count) {
    ActorData actor = actors[index];
    float contact = ramp(2.6 * actor.radius, 0.8 * actor.radius, abs(actor.position.y - water_level));
    // Even a resting swimmer bobs a little. The beat suits the size of the dent, so that rings leave cleanly.
    float effort = 0.25 + min(2.5 * length(actor.velocity), 1.5);
    float width = min(0.4 * actor.radius, 0.3);
    float beat = wave(min(speed / max(3.2 * width, 0.2), 12.0), unit(hash(index)));
    if (contact > 0.0) disturb(actor.position, width, 0.0035 * swimmers * contact * effort * beat);
  } else if (index == max_actor_count && frame.click_step == frame.step && abs(frame.click_direction.y) > 1e-4) {
    float along = (water_level - frame.click_origin.y) / frame.click_direction.y;
    if (along > 0.0) disturb(frame.click_origin + frame.click_direction * along, 0.12, 0.08 * click);
  }
}
