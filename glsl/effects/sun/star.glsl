// What the star's dots and its body share.
#include "lib/rotation.glsl"

uniform vec3 position = vec3(0.0, 3.0, 0.0);  // [-20000, 20000] Its centre
uniform float radius = 1.0;                   // [0.01, 10000, log] In metres
uniform vec3 color = vec3(1.0, 0.3, 0.05);    // [color] Of the dots; where they crowd, the tone curve takes it to yellow and white
uniform float brightness = 1.7;               // [0, 100, log] Multiplies its light
uniform bool solid = true;                    // Gives it a glowing body, which hides the dots behind it
uniform float spin = 1.0;                     // [-90, 90] Degrees a second
uniform float churn = 1.0;                    // [0, 3] How far the flow carries dots; 0 leaves an even sphere
uniform float speed = 1.0;                    // [0, 10] How fast it churns

// Turns a direction on the star into one in the world.
vec3 spun(vec3 local) { return vec3(rotate(TAU * phase(spin / 360.0), local.xz), local.y).xzy; }
vec3 unspun(vec3 world) { return vec3(rotate(-TAU * phase(spin / 360.0), world.xz), world.y).xzy; }

// Two copies of the noise slide through each other, so that it boils instead of scrolling.
vec4 boiling(vec3 local, float scale) {
  vec3 drift = phase(vec3(0.003, 0.0021, 0.0017) * speed * scale);
  return textureLod(noise, local * scale + drift, 0.0) + textureLod(noise, local.zxy * scale * 0.8 - drift + 0.37, 0.0);
}

// About 1, with bright active regions and dark spots.
float heat_at(vec3 local) {
  float wide = boiling(local, 0.33).w + 0.45 * boiling(local, 1.1).w;
  return exp(1.9 * wide) * mix(0.15, 0.8, ramp(-0.8, -0.5, wide));
}

// How far along a unit ray from the camera it comes nearest to the centre, and how near in radii.
vec2 nearest_approach(vec3 ray) {
  vec3 to_center = position - frame.camera.position;
  float along = max(dot(to_center, ray), 0.0);
  return vec2(along, distance(to_center, ray * along) / radius);
}

// Metres along that ray to the surface, if it meets it.
float surface_distance(vec2 approach) { return approach.x - radius * sqrt(max(1.0 - square(approach.y), 0.0)); }
