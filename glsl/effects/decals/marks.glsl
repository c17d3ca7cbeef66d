// The default atlas. Each mark is drawn from -1 to 1, in greys for a decal's colour to multiply.
#include "lib/noise.glsl"
#include "lib/rotation.glsl"

#define TEXTURE_SIZE 1024

// Shapes are signed distances, negative inside.
float fill(float gap) { return ramp(0.008, -0.008, gap); }
float rectangle(vec2 p, vec2 half_size) { return max(abs(p.x) - half_size.x, abs(p.y) - half_size.y); }
float stroke(vec2 p, vec2 a, vec2 b) { return distance(p, mix(a, b, saturate(dot(p - a, b - a) / dot(b - a, b - a)))); }
float triangle(vec2 p, float radius) { return max(0.866 * abs(p.x) + 0.5 * p.y, -p.y) - radius; }
float rough(vec2 p) { return fractal_noise(p + 40.0, ivec2(NO_PERIOD), 4) - 0.5; }
vec4 plain(float cover) { return vec4(1.0, 1.0, 1.0, cover); }
vec4 inked(float ink, float cover) { return vec4(vec3(mix(1.0, 0.02, ink)), cover); }

float cracks(vec2 p) {
  vec2 bent = p + 0.2 * vec2(rough(p * 4.0), rough(p * 4.0 + 9.0));
  vec3 plates = cell_noise(bent * 2.6 / (0.6 + length(bent)) + 20.0, ivec2(NO_PERIOD));
  float width = 0.13 * (0.85 - length(p) + 0.6 * rough(p * 2.0 + 5.0));
  return ramp(width, width - 0.04, plates.y - plates.x) * ramp(0.98, 0.85, length(p));
}

float splatter(vec2 p) {
  vec3 drops = cell_noise(p * 6.0 + 20.0, ivec2(NO_PERIOD));
  float pool = length(p) - 0.36 - 0.55 * rough(safe_normalize(p) * 2.5);
  return fill(min(pool, (drops.x - drops.z * (0.9 - length(p))) / 6.0 + 0.008));
}

float drips(vec2 p) {
  float run = 0.9 + 2.2 * rough(vec2(p.x * 7.0, 0.3 * p.y));
  return ramp(run, 0.0, 0.9 - p.y) * ramp(0.98, 0.88, p.y) * ramp(0.95, 0.5, abs(p.x)) * ramp(-1.0, -0.6, p.y);
}

float scratches(vec2 p) {
  float cover = 0.0;
  for (uint i = 0u; i < 14u; ++i) {
    vec2 middle = unit2(hash(i)) - 0.5, along = rotate(0.3 + 0.7 * unit(hash(i + 20u)), vec2(0.42, 0.0));
    cover = max(cover, fill(stroke(p, middle - along, middle + along) - 0.016 + 0.05 * distance(p, middle)));
  }
  return cover;
}

float number(vec2 p) {
  float zero = abs(stroke(p, vec2(-0.46, -0.36), vec2(-0.46, 0.36)) - 0.27);
  float seven = min(stroke(p, vec2(0.17, 0.63), vec2(0.76, 0.63)), stroke(p, vec2(0.76, 0.63), vec2(0.36, -0.63)));
  return fill(max(min(zero, seven) - 0.1, 0.03 - abs(p.x + 0.46)));
}

float bolt(vec2 p) {
  p *= p.y < -0.35 * p.x ? -1.0 : 1.0;
  return max(0.87 * (0.58 * p.y - p.x - 0.3), p.x - 0.22 * p.y - 0.03);
}

vec4 texel(vec2 uv) {
  vec2 p = fract(uv * 4.0) * 2.0 - 1.0, folded = abs(p);
  float radius = length(p);
  switch (int(uv.x * 4.0) + 4 * int(uv.y * 4.0)) {
    case 0: return plain(cracks(p));
    case 1: return plain(ramp(0.7, 0.58, radius + 0.7 * rough(p * 1.8)) * saturate(0.9 + 0.5 * rough(p * 5.0)) * ramp(1.0, 0.9, radius));
    case 2: return plain(splatter(p));
    case 3: return plain(drips(p));
    case 4: return inked(fill(abs(fract(0.5 * (p.x + p.y)) - 0.5) - 0.25), 1.0);
    case 5: return plain(fill(min(rectangle(p + vec2(0.0, 0.4), vec2(0.22, 0.5)), triangle(p - vec2(0.0, 0.3), 0.32))));
    case 6: return plain(fill(max(abs(fract(p.y + 0.6 * folded.x + 0.75) - 0.5) - 0.22, folded.x - 0.8)) * step(abs(p.y + 0.6 * folded.x - 0.25), 1.0));
    case 7: return plain(fill(min(abs(radius - 0.88) - 0.06, max(abs(radius - 0.68) - 0.025, 0.12 - min(folded.x, folded.y)))));
    case 8: {
      float sign_edge = triangle(p + vec2(0.0, 0.25), 0.54);
      float exclaim = min(stroke(p, vec2(0.0, -0.15), vec2(0.0, 0.25)), distance(p, vec2(0.0, -0.43))) - 0.08;
      return inked(fill(min(exclaim, abs(sign_edge + 0.09) - 0.04)), fill(sign_edge));
    }
    case 9: return inked(fill(min(bolt(p), abs(rectangle(p, vec2(0.82))) - 0.03)), fill(rectangle(p, vec2(0.94))));
    case 10: return plain(fill(max(radius - 0.92, -rectangle(p, vec2(0.66, 0.16)))));
    case 11: return plain(number(p));
    case 12: return inked(fill(max(abs(fract(p.x * 4.0) - 0.5) / 4.0 - 0.065, abs(folded.y - 0.42) - 0.34)) * step(folded.x, 0.75), fill(rectangle(p, vec2(0.92))));
    case 13: {
      float tread = max(rectangle(fract(rotate(0.25 * PI, p) * 4.0) - 0.5, vec2(0.2)) / 4.0, radius - 0.66);
      return inked(0.85 * fill(min(tread, abs(radius - 0.78) - 0.025)), fill(radius - 0.94));
    }
    case 14: return plain(scratches(p));
    default: return plain(1.0);
  }
}
