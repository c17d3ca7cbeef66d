// What a pixel shows, in two words: its material program and one more than its instance, then its triangle.
// Both are 0 for the sky.
#include "screen.glsl"

const uint INSTANCE_BITS = 22u;

uvec2 pack_seen(uint program, uint instance, uint triangle) { return uvec2(program << INSTANCE_BITS | (instance + 1u), triangle); }
uvec2 seen_at(ivec2 pixel) { return textureLod(geometry_visibility, pixel_uv(pixel), 0.0).xy; }
uint program_seen(uvec2 seen) { return seen.x >> INSTANCE_BITS; }
uint instance_seen(uvec2 seen) { return (seen.x & (1u << INSTANCE_BITS) - 1u) - 1u; }
