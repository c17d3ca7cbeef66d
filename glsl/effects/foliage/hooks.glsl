#include "lib/hash.glsl"
#include "lib/surface.glsl"

// Two levels of detail share out the pixels. The leaving level's fade falls from 1 to a half while the
// coming level's rises from 0 to a half.
void clip(Surface s, inout bool keep) {
  float fade = s.instance.fade, chance = dither(s.pixel);
  keep = keep && (fade >= 0.5 ? chance >= 2.0 - 2.0 * fade : chance < fade / 0.49);
}
