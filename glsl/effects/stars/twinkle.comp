// Lights each star for this frame, and lists those in view.
#include "hooks.glsl"
#include "lib/hash.glsl"
#include "lib/screen.glsl"
#include "sky/sky.glsl"
#include "stars.glsl"

layout(local_size_x = 64) in;

uniform int count = 30000;         // [1, 1000000, log] Stars in the whole sky
uniform float brightness = 1.0;    // [0, 50, log] Multiplies their light
uniform float size = 1.0;          // [0.5, 4] Width of their spots
uniform float twinkle = 0.5;       // [0, 1] How far their light wavers
uniform float twinkle_rate = 0.7;  // [0, 5] Wavers a second
uniform float color_range = 0.7;   // [0, 1] From all white to orange and blue
uniform float banding = 0.5;       // [0, 1] Share that crowd toward the galaxy's band

vec3 star_direction(inout uint seed) {
  vec3 local = random_direction(seed);
  if (random(seed) < banding) local.z *= 0.2;
  return rotate(galaxy_rotation(), safe_normalize(local));
}

void main() {
  uint id = thread_index();
  if (id == 0u) sprite_corners = 4u;
  if (id >= uint(count)) return;
  uint seed = hash(id);
  vec3 direction = star_direction(seed);
  // With w = 0 the camera's position drops out, and the steady matrix keeps anti-aliasing's jitter out too.
  vec4 clip = frame.steady_to_clip * vec4(direction, 0.0);
  if (max(abs(clip.x), abs(clip.y)) >= 1.1 * clip.w) return;

  // Stars spread evenly through space: the number brighter than some flux falls as its 3/2 power.
  float flux = pow(random(seed) + 2e-4, -2.0 / 3.0);
  vec3 hue = mix(vec3(1.0), mix(vec3(1.4, 0.8, 0.4), vec3(0.5, 0.85, 1.7), sqrt(random(seed))), color_range);
  vec3 beat = unit3(hash(seed));
  float waver = 0.6 * wave(twinkle_rate * (0.5 + beat.x), beat.y) + 0.4 * wave(twinkle_rate * (1.5 + beat.y), beat.z);
  float seen = air_clearness(direction) * (1.0 - sky_cloud_layer(direction, 0.0).a);
  if (seen <= 0.0) return;

  // A Gaussian at least this wide sums to the same light wherever it falls between pixels, so it cannot shimmer.
  float scale = frame.size.y / 1080.0;
  float spread = max(size * scale * (0.55 + 0.05 * sqrt(flux)), 0.6);
  vec3 light = hue * (0.12 * brightness * flux * scale * seen * (1.0 + twinkle * waver));
  float rays = size * scale * 18.0 * ramp(20.0, 250.0, flux);
  sprites[atomicAdd(sprite_count, 1u)] = StarSprite((clip.xy / clip.w * 0.5 + 0.5) * frame.size, spread, rays, vec4(light, 0.0));
}
