#include "lib/events.glsl"
#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform vec3 tint = vec3(0.0, 0.45, 1.0);   // [color] Colour of the light
uniform float brightness = 1.0;             // [0, 20, log] Multiplies it
uniform float rim = 2.0;                    // [0, 10] Extra light where the surface turns away
uniform float lines = 22.0;                 // [1, 200, log] Scan lines to a metre
uniform float line_speed = 0.12;            // [-2, 2] Metres a second that they climb
uniform float grain = 0.35;                 // [0, 1] Strength of the static
uniform float flicker = 0.2;                // [0, 1] How far the brightness stutters
uniform float tearing = 0.04;               // [0, 0.3] Metres that a slice now and then jumps sideways

void vertex(inout Vertex v) {
  vec2 chance = unit2(hash(ivec2(floor(v.position.y * 7.0), ticks(9))));
  if (chance.x > 0.96) v.position += frame.camera.right * tearing * (2.0 * chance.y - 1.0);
}

// From 0 to 1. Lines that are too fine for the pixels melt into their mean.
float scan_lines(Surface s) {
  float per_pixel = lines * (abs(s.position_dx.y) + abs(s.position_dy.y));
  return 0.5 + 0.5 * wave(-line_speed * lines, s.position.y * lines) * ramp(0.7, 0.25, per_pixel);
}

void finish(Surface s, inout vec4 color) {
  float edge = square(1.0 - abs(dot(s.normal, s.to_eye)));
  // A fixed light from above shows the form, and the material's own colours show its markings.
  float body = (0.3 + 0.2 * s.normal.y) * (0.35 + luminance(s.albedo)) + luminance(s.emission) * 0.3;
  float sweep = square(square(square(fract(s.position.y * 0.45 - phase(0.3)))));
  float speckle = unit(hash(ivec3(s.pixel.x >> 2, s.pixel.y, ticks(20)))) * 2.0 - 1.0;
  float level = (body + rim * edge + 0.7 * sweep) * (0.3 + 1.1 * scan_lines(s));
  level *= (1.0 + grain * speckle) * (1.0 - flicker * square(unit(hash(uint(ticks(15))))));
  color = vec4((tint + 0.03 * level) * level * brightness * s.opacity, 0.0);
}
