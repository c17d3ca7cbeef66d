#include "lib/noise.glsl"
#include "lib/surface.glsl"

uniform vec3 color = vec3(0.86, 0.89, 0.94);  // [color] Colour of the snow
uniform float steepest = 42.0;                // [0, 90] Degrees of slope at which it slides off
uniform float raggedness = 0.4;               // [0, 2] How far noise moves that edge
uniform float patch_size = 2.0;               // [0.05, 500, log] Metres across the largest patches of that noise
uniform float crags = 0.0;                    // [0, 3] How far the same noise roughens what stays bare
uniform float ripple_size = 0.6;              // [0.05, 50, log] Metres between the ripples that wind carves
uniform float ripple_depth = 0.25;            // [0, 2] Their steepness
uniform float ripple_heading = 0.0;           // [-180, 180] Degrees from -Z toward +X that the wind blew
uniform float glitter = 2.0;                  // [0, 20] Brightness of crystals that catch the sun

// Long soft drifts, and sharper crests on some of them. Crests narrower than a pixel are left out.
float carving(vec2 at, float pixel) {
  const ivec2 endless = ivec2(NO_PERIOD);
  float drifts = gradient_noise(at * vec2(0.09, 0.2), endless);
  float crests = 1.0 - abs(2.0 * gradient_noise(vec2(0.22 * at.x, at.y + 5.0 * drifts), endless) - 1.0);
  float grain = gradient_noise(at * 17.0, endless) * ramp(0.04, 0.01, pixel);
  return 3.5 * drifts + 0.9 * crests * crests * ramp(0.3, 0.65, drifts) * ramp(0.8, 0.2, pixel) + 0.015 * grain;
}

void carve(inout Surface s, float pixel, float cover) {
  float turn = radians(ripple_heading);
  vec2 at = rotate(-turn, s.position.xz) / ripple_size;
  pixel /= ripple_size;
  const float gap = 0.03;
  float height = carving(at, pixel), depth = ripple_depth * cover * ramp(4.0, 1.0, pixel);
  vec2 slope = (vec2(carving(at + vec2(gap, 0.0), pixel), carving(at + vec2(0.0, gap), pixel)) - height) / gap;
  s.normal = safe_normalize(s.normal - depth * vec3(rotate(turn, slope), 0.0).xzy);
  // Hollows see less sky, which keeps the drifts' shape in the shade.
  s.occlusion *= 1.0 - min(2.0 * depth, 0.55) * ramp(2.9, 1.1, height);
}

// 1 where a crystal's facet mirrors the sun. Crystals grow with distance, to stay about two pixels wide.
float glint(Surface s, float pixel) {
  uint bits = hash(ivec3(floor(s.position / exp2(ceil(log2(1.5 * pixel + 1e-4))))));
  vec3 facet = safe_normalize(unit3(bits) - 0.5);
  return ramp(0.985, 0.997, dot(facet, safe_normalize(s.to_eye + frame.sun_direction))) * ramp(0.03, 0.008, pixel);
}

// From -0.5 to 0.5. Snow lingers where it is high, so the bare rock takes that for a hollow.
float patches(vec3 at) {
  return 0.42 * value_noise(at) + 0.3 * value_noise(at * 2.7) + 0.19 * value_noise(at * 7.1) + 0.09 * value_noise(at * 17.0) - 0.5;
}

void surface(inout Surface s) {
  float pixel = sqrt(length(s.position_dx) * length(s.position_dy));
  // Stretched upward, so that it runs down slopes in gullies.
  vec3 at = s.position * vec3(1.0, 0.5, 1.0) / patch_size;
  float noise = patches(at);
  float cover = ramp(-0.015, 0.015, s.normal.y + raggedness * noise - cos(radians(steepest)));
  if (cover < 1.0 && crags > 0.0) {
    const float gap = 0.02;
    const mat3 steps = mat3(gap);
    vec3 uphill = (vec3(patches(at + steps[0]), patches(at + steps[1]), patches(at + steps[2])) - noise) / gap;
    s.normal = safe_normalize(s.normal + crags * (1.0 - cover) * (uphill - s.normal * dot(uphill, s.normal)));
    s.albedo *= 1.0 - min(crags, 1.0) * noise;
  }
  if (cover <= 0.0) return;
  carve(s, pixel, cover);
  s.albedo = mix(s.albedo, color, cover);
  s.roughness = mix(s.roughness, 0.72, cover);
  s.metallic *= 1.0 - cover;
  float sunlit = sunlight_intensity * saturate(dot(s.normal, frame.sun_direction));
  s.emission += sunlight_color * (sunlit * glitter * cover * glint(s, pixel));
}
