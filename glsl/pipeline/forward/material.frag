#include "lib/fog.glsl"
#include "lib/mesh_fragment.glsl"
#include "lib/shading.glsl"

layout(early_fragment_tests) in;
layout(location = 0) out vec4 premultiplied;

void main() {
  Surface s = fragment_surface();
  HOOKS(surface, s);
  if (is_submerged(s.position) != SUBMERGED) discard;
  // Glass keeps its reflections however clear it is, so opacity dims only what it scatters and emits.
  Surface clear = s;
  clear.albedo *= s.opacity;
  clear.emission *= s.opacity;
  vec4 color = vec4(shade_surface(clear) * min(s.opacity * 16.0, 1.0), s.opacity);
  // A hook that replaces the colour outright leaves the lighting above unused, and the compiler drops it.
  HOOKS(finish, s, color);
  color = vec4(storable(color.rgb), ADDITIVE ? 0.0 : saturate(color.a));
  // What is submerged is fogged along with the surface above it.
  premultiplied = SUBMERGED ? color : fogged(color, fog_at(s.position, pixel_uv(s.pixel), false));
}
