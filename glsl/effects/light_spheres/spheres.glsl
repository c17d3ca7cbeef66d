#include "lib/records.glsl"
#include "lib/surface.glsl"

uniform vec3 spheres[].position = vec3(0.0, 0.5, 0.0);  // [-1000, 1000] Its centre
uniform float spheres[].radius = 1.5;                   // [0, 50] Metres that it reaches
uniform vec3 spheres[].color = vec3(1.0, 0.5, 0.12);    // [color] What it adds
uniform float spheres[].wander = 0.0;                   // [0, 10] Metres that it drifts from its place, as a firefly does
uniform float spheres[].pulse = 0.0;                    // [0, 1] Share of its radius that comes and goes

uniform Points points;                  // A scatter rule or spline, with one more sphere at each point
uniform float point_radius = 0.8;       // [0, 50] Their radius
uniform Gradient point_colors = Gradient(vec4(0.5, 1.0, 0.15, 1.0), vec4(1.0, 0.7, 0.1, 1.0));  // Each takes a colour from it
uniform float point_lift = 0.4;         // [-10, 10] Metres that they hover above the points
uniform float point_wander = 0.0;       // [0, 10] Metres that they drift
uniform float point_pulse = 0.0;        // [0, 1] Share of their radius that comes and goes

uniform float intensity = 1.0;          // [0, 20, log] Multiplies every colour
uniform int rings = 1;                  // [1, 6] Nested steps of brightness; 1 is flat
uniform float albedo_tint = 0.8;        // [0, 1] 0 adds the colour as it is, 1 multiplies it by the surface's
uniform float speed = 1.0;              // [0, 10] How fast they drift and pulse
uniform float body_size = 0.0;          // [0, 0.2] A glowing dot at each centre, as a share of the radius
uniform float body_glow = 12.0;         // [0, 100] The dots' brightness

struct LightSphere {
  vec3 center;
  float reach;
  vec3 light;
  float unused;
};

layout(std430) buffer placed { LightSphere light_sphere_list[]; };

LightSphere placed_sphere(uint index) {
  vec4 place = uintBitsToFloat(texelFetch(placed_quads, int(index) * 2));
  return LightSphere(place.xyz, place.w, uintBitsToFloat(texelFetch(placed_quads, int(index) * 2 + 1).rgb), 0.0);
}

uint total() { return uint(spheres_count + point_count(points)); }

vec3 glow_on(Surface s, LightSphere sphere) {
  float inside = 1.0 - distance(s.position, sphere.center) / max(sphere.reach, 1e-6);
  if (inside <= 0.0) return vec3(0.0);
  float level = ceil(inside * float(rings)) / float(rings);
  return sphere.light * level * level * mix(vec3(1.0), s.albedo, albedo_tint);
}
