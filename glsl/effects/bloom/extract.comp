// Keeps the light that is bright enough to glow, at half size.
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform float threshold = 0.9;  // [0, 10] Brightness above which light glows
uniform float knee = 0.6;       // [0, 1] How gently the glow sets in, as a share of the threshold
uniform float limit = 60.0;     // [1, 10000, log] The most that one pixel may give, which tames glints

// Only this step is not linear. It sees each pixel alone, so a highlight gives the same glow wherever it falls.
vec3 excess(ivec2 pixel) {
  vec3 color = storable(texelFetch(scene_color, min(pixel, ivec2(frame.size) - 1), 0).rgb);
  float peak = max(color.r, max(color.g, color.b));
  float width = threshold * knee + 1e-4;
  float eased = square(clamp(peak - threshold + width, 0.0, 2.0 * width)) / (4.0 * width);
  return color * (min(max(eased, peak - threshold), limit) / max(peak, 1e-4));
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy), corner = texel * 2;
  vec3 sum = excess(corner) + excess(corner + ivec2(1, 0)) + excess(corner + ivec2(0, 1)) + excess(corner + 1);
  imageStore(chain_image, texel, vec4(0.25 * sum, 1.0));
}
