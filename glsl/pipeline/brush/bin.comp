// Each thread notes which of 32 strokes reach one tile.
#include "strokes.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
  int word = int(gl_GlobalInvocationID.z);
  vec2 middle = place_of((vec2(tile) + 0.5) / float(TILES));
  float reach = distance(middle, place_of(vec2(tile) / float(TILES)));
  uint bits = 0u;
  for (int bit = 0; bit < min(strokes_count - 32 * word, 32); ++bit) {
    strokes_item stroke = strokes(32 * word + bit);
    if (distance_to(stroke, middle) < stroke.radius + reach) bits |= 1u << bit;
  }
  stroke_bits[first_word(tile) + word] = bits;
}
