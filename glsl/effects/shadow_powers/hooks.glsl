#include "lib/noise.glsl"

uniform float strength = 0.75;               // [0, 1] How far the ink has crept in
uniform vec3 ink = vec3(0.003, 0.0, 0.008);  // [color] Colour of the ink
uniform vec3 fringe = vec3(0.35, 0.04, 1.0); // [color] The glow along its edge
uniform float raggedness = 0.7;              // [0, 1.5] Length of the tendrils
uniform float flow = 1.0;                    // [0, 5] How fast they writhe
uniform float aberration = 0.02;             // [0, 0.1] How far colours part at the corners, as a share of the picture
uniform float drain = 0.5;                   // [0, 1] How much colour the rest of the picture loses
uniform sampler2D mask;                      // Stretched over the picture: ink goes only where it is bright

// Noise in polar coordinates, stretched along the radius and bent by more noise, flows inward as tendrils.
float tendrils(vec2 from_center) {
  vec2 polar = vec2(atan(from_center.y, from_center.x + 1e-7) / TAU, length(from_center));
  float curl = fractal_noise(from_center * 3.5 + 8.0 * phase(vec2(0.021, 0.013) * flow), ivec2(8), 2) - 0.5;
  return fractal_noise(vec2(polar.x * 22.0 + 2.2 * curl, polar.y * 2.2 + 8.0 * phase(0.05 * flow)), ivec2(22, 8), 3);
}

void expose(vec2 uv, inout vec3 color) {
  if (strength <= 0.0) return;
  vec2 offset = uv - 0.5;
  float radius = length(offset) * 1.414, allowed = textureLod(mask, uv, 0.0).r;

  // Adding the difference keeps what other hooks, such as bloom, have put in the colour.
  vec2 shift = offset * radius * aberration * strength;
  vec3 here = textureLod(scene_color, uv, 0.0).rgb;
  color.r += textureLod(scene_color, uv + shift, 0.0).r - here.r;
  color.b += textureLod(scene_color, uv - shift, 0.0).b - here.b;
  color = max(color, 0.0);
  color = mix(color, luminance(color) * mix(vec3(1.0), fringe, 0.35), drain * strength * allowed);

  float soaked = radius + raggedness * (tendrils(offset * frame.size / frame.size.y) - 0.5) * radius - mix(1.15, 0.5, strength);
  float present = allowed * ramp(0.0, 0.15, strength);
  color *= 1.0 - 0.75 * present * ramp(-0.3, 0.0, soaked);
  color += fringe * present * (0.5 * ramp(-0.018, 0.0, soaked) + 0.06 * ramp(-0.14, 0.0, soaked));
  vec3 veins = fringe * 0.035 * ramp(0.012, 0.0, abs(soaked - 0.09));
  color = mix(color, ink + veins, present * ramp(-0.004, 0.008, soaked));
}
