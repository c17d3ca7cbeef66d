// Integer hashes, which give the same numbers on every GPU.

// PCG's output permutation (Jarzynski and Olano 2020).
uint hash(uint value) {
  uint state = value * 747796405u + 2891336453u;
  uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return (word >> 22u) ^ word;
}
uint hash(ivec2 cell) { return hash(uint(cell.x) * 1597334677u ^ uint(cell.y) * 3812015801u); }
uint hash(ivec3 cell) { return hash(uint(cell.x) * 1597334677u ^ uint(cell.y) * 3812015801u ^ uint(cell.z) * 2798796415u); }

// One, two or three numbers from 0 up to 1, out of one hash.
float unit(uint bits) { return float(bits >> 8u) / 16777216.0; }
vec2 unit2(uint bits) { return vec2(bits & 0xFFFFu, bits >> 16u) / 65536.0; }
vec3 unit3(uint bits) { return vec3(bits & 0x7FFu, (bits >> 11u) & 0x7FFu, bits >> 22u) / vec3(2048.0, 2048.0, 1024.0); }

// The next number of a sequence that `seed` starts.
float random(inout uint seed) {
  seed = hash(seed);
  return unit(seed);
}

vec3 random_direction(inout uint seed) {
  float y = random(seed) * 2.0 - 1.0;
  float turn = random(seed) * TAU;
  return vec3(sqrt(1.0 - y * y) * vec2(cos(turn), sin(turn)), y).xzy;
}

// Differs between neighbouring pixels and frames, so that anti-aliasing averages it out. It is the R2
// low-discrepancy sequence (Roberts 2018) in fixed point, stepped in time by the golden ratio.
float dither(ivec2 pixel) {
  uint turn = antialias_enabled ? frame.number : 0u;
  return unit(uint(pixel.x) * 3242174889u + uint(pixel.y) * 2447445414u + turn * 2654435769u);
}
