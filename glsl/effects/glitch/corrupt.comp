#include "lib/events.glsl"
#include "lib/hash.glsl"
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform Event burst = Event(0.0, 0.0, 0.0);  // [key G] Glitch the picture
uniform float strength = 0.35;               // [0, 1] How broken the picture is between bursts
uniform float burst_time = 0.6;              // [0.05, 5, log] Seconds that a burst lasts
uniform int rate = 12;                       // [1, 60] New sets of blocks each second
uniform float rows = 14.0;                   // [2, 100, log] How many of the largest blocks fit the picture's height
uniform float slip = 0.08;                   // [0, 0.5] The most that a block moves, as a share of the width
uniform float split = 0.012;                 // [0, 0.1] How far red and blue part

// A hash for the broken block that covers a place, or 0 if none does. Slabs, bricks and slivers overlap.
uint block_at(vec2 uv, float broken) {
  const vec2 shapes[3] = vec2[](vec2(0.15, 1.0), vec2(0.8, 2.0), vec2(0.25, 9.0));
  uint found = 0u;
  for (int layer = 0; layer < 3; ++layer) {
    int moment = ticks(rate) * 3 + layer;
    vec2 grid = uv * shapes[layer] * rows;
    grid.x += unit(hash(ivec2(grid.y, moment)));
    uint bits = hash(ivec3(grid, moment));
    if (unit(bits) < 0.22 * broken) found = hash(bits) | 1u;
  }
  return found;
}

vec3 picture_at(vec2 uv) { return texelFetch(display_color_previous, uv_pixel(vec2(1.0 - abs(1.0 - abs(uv.x)), uv.y)), 0).rgb; }

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec2 uv = pixel_uv(pixel);
  float broken = mix(strength, 1.0, event_envelope(burst, 0.0, 0.3 * burst_time, 0.7 * burst_time));
  uint block = block_at(uv, broken);
  vec3 color = picture_at(uv);
  if (block != 0u) {
    vec3 chance = unit3(block);
    uv.x += slip * (2.0 * chance.x - 1.0) * (0.4 + 0.6 * broken);
    vec2 apart = vec2(split * (0.3 + chance.y), 0.0);
    color = vec3(picture_at(uv + apart).r, picture_at(uv).g, picture_at(uv - apart).b);
    // A few blocks lose their channel order, or most of their bits.
    if (chance.z > 0.88) color = color.gbr * 1.2;
    else if (chance.z < 0.15) color = round(color * 3.0) / 3.0;
    color *= 1.0 - 0.18 * step(0.5, fract(uv.y * 135.0));
  }
  imageStore(display_color_image, pixel, vec4(color, 1.0));
}
