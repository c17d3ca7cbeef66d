#include "lib/noise.glsl"
#include "lib/surface.glsl"

uniform float amount = 0.0;                      // [0, 1] How much of it is gone
uniform float size = 0.3;                        // [0.01, 10, log] Metres across a hole
uniform float edge_width = 0.14;                 // [0, 0.5] Share of the surface that glows at one time
uniform vec3 edge_color = vec3(1.0, 0.25, 0.04); // [color] Of the glowing edge
uniform float edge_glow = 8.0;                   // [0, 200, log] Brightness of the edge
uniform float scorch = 0.8;                      // [0, 1] Darkening ahead of the edge
uniform float sweep = 0.0;                       // [-1, 1] 1 eats from the top down, -1 from the bottom up, 0 everywhere
uniform float height = 1.8;                      // [0.01, 100, log] Metres above its origin that a sweep covers
uniform float sink = 0.0;                        // [0, 10] Metres that it has sunk when it is gone

// An effect that emits instances, such as shards, dissolves each by lowering its fade.
float progress(Placement instance) { return 1.0 - (1.0 - amount) * instance.fade; }

// The progress at which a point goes. The pattern is fixed to the mesh, so it moves with it.
float lifespan(Surface s) {
  vec3 local = s.local_position * abs(s.instance.scale);
  vec3 p = local / size + 64.0 * unit3(hash(s.instance.seed));
  float noise = 0.7 * value_noise(p) + 0.3 * value_noise(p.yzx * 2.7);
  // Noise crowds round 0.5. A logistic curve spreads it evenly, so that coverage falls at a steady rate.
  float even = 1.0 / (1.0 + exp(12.0 * (0.5 - noise)));
  float rise = saturate(local.y / height);
  return mix(even, sweep > 0.0 ? 1.0 - rise : rise, 0.85 * abs(sweep));
}

void vertex(inout Vertex v) { v.position.y -= sink * square(progress(v.instance)); }

void clip(Surface s, inout bool keep) {
  float gone = progress(s.instance);
  if (gone > 0.0) keep = keep && lifespan(s) > gone;
}

void surface(inout Surface s) {
  float gone = progress(s.instance);
  if (gone <= 0.0) return;
  // The edge grows from nothing, so that it does not pop in.
  float width = min(edge_width, gone) + 1e-5;
  float ahead = (lifespan(s) - gone) / width;
  float heat = saturate(1.0 - ahead);
  s.albedo *= 1.0 - scorch * ramp(3.0, 0.8, ahead);
  s.emission += edge_glow * heat * heat * mix(edge_color, sqrt(edge_color), heat * heat);
}
