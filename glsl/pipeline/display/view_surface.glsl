// What the "show" of a how-it-works step can use, besides `texel` and `pixel`.
#include "lib/gbuffer.glsl"

#define VIEW_HAS_SURFACE

// Light of any brightness, as a colour.
#define view_light(linear) sqrt(max(vec3(linear), 0.0) / (1.0 + max(vec3(linear), 0.0)))
// From -1 to 1 in each channel.
#define view_signed(direction) (0.5 + 0.5 * vec3(direction))
// A square texture, as tall as the picture and repeated across it.
#define view_map(map) textureLod(map, vec2(pixel) / frame.size.y, 0.0)
// Dark grey forms with no colour, for what a step is not about.
#define view_clay (on_sky ? vec3(0.05, 0.06, 0.08) : vec3(0.1 + 0.2 * square(0.5 + 0.5 * dot(s.normal, vec3(0.48, 0.8, 0.36)))))
// A colour on the surfaces for which `chosen` holds, and clay elsewhere.
#define view_where(chosen, color) (!on_sky && (chosen) ? vec3(color) : view_clay)

// From 0 to 1 as dark blue, teal and pale yellow.
#define view_scale(share) (mix(vec3(0.07, 0.08, 0.26), vec3(0.1, 0.62, 0.6), saturate(2.0 * (share))) + vec3(0.9, 0.33, 0.0) * saturate(2.0 * (share) - 1.0))
