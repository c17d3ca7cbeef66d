// Noise from 0 to 1. With a `period` it tiles every that many cells, which baked textures and scrolling
// by phase() need.
#include "hash.glsl"

const int NO_PERIOD = 1 << 16;

// GLSL leaves % undefined for negative numbers.
ivec2 wrap_cell(vec2 cell, ivec2 period) { return ivec2(cell - floor((cell + 0.5) / vec2(period)) * vec2(period)); }

float value_noise(vec2 p, ivec2 period) {
  vec2 f = smoothstep(0.0, 1.0, fract(p));
  ivec2 a = wrap_cell(floor(p), period);
  ivec2 b = wrap_cell(floor(p) + 1.0, period);
  return mix(mix(unit(hash(a)), unit(hash(ivec2(b.x, a.y))), f.x), mix(unit(hash(ivec2(a.x, b.y))), unit(hash(b)), f.x), f.y);
}
float value_noise(vec2 p) { return value_noise(p, ivec2(NO_PERIOD)); }

float value_noise(vec3 p, int period) {
  vec3 f = smoothstep(0.0, 1.0, fract(p));
  vec3 cell = floor(p);
  ivec3 a = ivec3(cell - floor((cell + 0.5) / float(period)) * float(period));
  ivec3 b = mix(a + 1, ivec3(0), equal(a + 1, ivec3(period)));
  vec4 near = vec4(unit(hash(a)), unit(hash(ivec3(b.x, a.yz))), unit(hash(ivec3(a.x, b.y, a.z))), unit(hash(ivec3(b.xy, a.z))));
  vec4 far = vec4(unit(hash(ivec3(a.xy, b.z))), unit(hash(ivec3(b.x, a.y, b.z))), unit(hash(ivec3(a.x, b.yz))), unit(hash(b)));
  vec4 plane = mix(near, far, f.z);
  vec2 line = mix(plane.xy, plane.zw, f.y);
  return mix(line.x, line.y, f.x);
}
float value_noise(vec3 p) { return value_noise(p, NO_PERIOD); }

// Rounder than value noise, with less of a grid to it.
float gradient_noise(vec2 p, ivec2 period) {
  vec2 f = fract(p);
  vec2 blend = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
  vec4 corners;
  for (int i = 0; i < 4; ++i) {
    vec2 corner = vec2(i & 1, i >> 1);
    corners[i] = dot(unit2(hash(wrap_cell(floor(p) + corner, period))) * 2.0 - 1.0, f - corner);
  }
  vec2 line = mix(corners.xy, corners.zw, blend.y);
  return 0.5 + 0.85 * mix(line.x, line.y, blend.x);
}

float fractal_noise(vec2 p, ivec2 period, int octaves) {
  float sum = 0.0;
  float weight = 0.62;
  for (int i = 0; i < octaves; ++i, weight *= 0.5) sum += weight * (gradient_noise(p * float(1 << i) + float(i * 7), period << i) - 0.5);
  return saturate(0.5 + sum);
}

// Distances to the nearest and second nearest of points scattered one to a cell, and a number for the nearest.
vec3 cell_noise(vec2 p, ivec2 period) {
  vec3 found = vec3(8.0, 8.0, 0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
    uint bits = hash(wrap_cell(cell, period));
    float gap = distance(cell + unit2(bits), p);
    found = gap < found.x ? vec3(gap, found.x, unit(hash(bits))) : vec3(found.x, min(found.y, gap), found.z);
  }
  return found;
}
