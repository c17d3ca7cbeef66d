// A stroke clamps its layer from below or from above. Any run of clamps is one clamp, so two maps hold them all, and
// the pieces of a stroke do not darken where they overlap.
#include "strokes.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void lay(strokes_item stroke, vec2 place, inout vec4 least, inout vec4 most) {
  float cover = abs(stroke.amount) * ramp(1.0, 0.999 - stroke.softness, distance_to(stroke, place) / stroke.radius);
  vec4 level = cover * vec4(equal(ivec4(stroke.layer), ivec4(0, 1, 2, 3)));
  least = stroke.amount > 0.0 ? max(least, level) : min(least, 1.0 - level);
  most = stroke.amount > 0.0 ? max(most, level) : min(most, 1.0 - level);
}

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  if (max(at.x, at.y) >= resolution) return;
  vec2 uv = (vec2(at) + 0.5) / float(resolution), place = place_of(uv);
  int first = first_word(ivec2(uv * float(TILES)));
  vec4 least = vec4(0.0), most = vec4(1.0);
  for (int word = 0; word < word_count(); ++word) {
    for (uint bits = stroke_bits[first + word]; bits != 0u; bits &= bits - 1u) {
      lay(strokes(32 * word + findLSB(bits)), place, least, most);
    }
  }
  imageStore(added_image, at, least);
  imageStore(removed_image, at, 1.0 - most);
}
