#include "lib/events.glsl"
#include "lib/screen.glsl"
#include "lib/surface.glsl"

uniform Event open = Event(0.0, 0.0, 0.0);  // [key B] Open the barrier
uniform float openness = 0.0;               // [0, 1] How far open it rests
uniform float opening_time = 1.2;           // [0.05, 10, log] Seconds to open, and to close
uniform float open_time = 2.0;              // [0, 60] Seconds that it stays open
uniform vec3 tint = vec3(1.0, 0.04, 0.3);   // [color] Colour of the light
uniform float brightness = 1.0;             // [0, 20, log] Multiplies it
uniform float stripes = 4.0;                // [0.5, 40, log] Stripes to a metre
uniform float stripe_speed = 0.25;          // [-3, 3] Metres a second that they climb
uniform float contact = 0.22;               // [0.01, 2, log] Metres of glow where it meets something solid
uniform sampler2D mask;                     // [mask.glsl] Red: dark opens first. Green: a lattice. Blue: drifting clouds
uniform float mask_size = 3.5;              // [0.2, 30, log] Metres that the mask spans

// 1 where the wall touches the solid that is seen through it.
float touching(Surface s) {
  vec3 gap = world_position(pixel_uv(s.pixel), depth_at(s.pixel)) - s.position;
  // Measured square to the wall, the band is as wide from any angle. The length stops it running along the plane.
  return saturate(1.0 - max(abs(dot(gap, s.normal)), 0.3 * length(gap)) / contact);
}

void finish(Surface s, inout vec4 color) {
  Mapping mapping = planar_mapping(s, 1.0 / mask_size, 0.5);
  vec2 cell = sample_map(mask, mapping).rg;
  mapping.uv += phase(vec2(0.02, -0.05));
  float cloud = ramp(0.3, 0.8, sample_map(mask, mapping).b);

  const float burn = 0.12;
  float opened = mix(openness, 1.0, event_envelope(open, opening_time, open_time, opening_time));
  float left = cell.r + burn - opened * (1.0 + 2.0 * burn);
  float stripe = ramp(0.35, 0.75, wave(-stripe_speed * stripes, s.position.y * stripes + 0.12 * cloud));
  float heat = 3.0 * square(touching(s)) + 3.0 * square(saturate(1.0 - left / burn));
  float level = 0.05 + stripe * (0.16 + 0.55 * cloud) + 0.5 * cell.g * (0.15 + cloud) + heat;
  level += square(square(1.0 - abs(dot(s.normal, s.to_eye))));
  color = vec4((tint * level + 0.08 * heat * heat) * brightness * ramp(0.0, 0.015, left), 0.0);
}
