// What llvmpipe needs to be quick. It runs eight threads as one vector, takes both sides of every branch, and
// runs a loop's body once more after the last thread has left it. Hot loops therefore test at their end.
#if SOFTWARE
#extension GL_ARB_shader_group_vote : require
#endif
#include "layouts.glsl"

#if !SOFTWARE
#define all_threads(condition) false
#define lowest_bit(bits) findLSB(bits)
#define pinned(x) (x)
#else
#define all_threads(condition) allInvocationsARB(condition)

// From a float's exponent, since findLSB has no vector instruction. Some bit must be set.
int lowest_bit(uint bits) { return (floatBitsToInt(float(int(bits & -bits))) >> 23 & 255) - 127; }

// Inside a branch, llvmpipe reads a uniform once for each thread. The compiler cannot see through these copies,
// so one that initialises a global reads it once, before any branch.
#define PIN_BITS(T) T pinned(T x) { return uintBitsToFloat(floatBitsToUint(x)); }
PIN_BITS(float) PIN_BITS(vec2) PIN_BITS(vec3) PIN_BITS(vec4)
int pinned(int x) { return floatBitsToInt(intBitsToFloat(x)); }
uint pinned(uint x) { return floatBitsToUint(uintBitsToFloat(x)); }
ivec2 pinned(ivec2 x) { return floatBitsToInt(intBitsToFloat(x)); }
bool pinned(bool x) { return pinned(int(x)) != 0; }
mat4 pinned(mat4 x) { return mat4(pinned(x[0]), pinned(x[1]), pinned(x[2]), pinned(x[3])); }

#define PIN(x) x = pinned(x)

View pinned(View v) {
  PIN(v.to_clip); PIN(v.position); PIN(v.near); PIN(v.forward); PIN(v.right); PIN(v.up); PIN(v.pixels_per_metre);
  return v;
}

Frame pinned(Frame f) {
  PIN(f.camera); PIN(f.steady_to_clip); PIN(f.previous_to_clip); PIN(f.size); PIN(f.jitter); PIN(f.lens); PIN(f.number);
  PIN(f.step); PIN(f.fraction); PIN(f.elapsed); PIN(f.since_step); PIN(f.sun_direction); PIN(f.light_count);
  return f;
}
#endif
