// Save this file while `grotto demo:my_effect --effects .` is open to see each change.
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

// Each uniform becomes a slider, a scene key and a --set path.
uniform float strength = 0.6;             // [0, 1] How far a band covers the picture
uniform float spacing = 2.0;              // [0.1, 20, log] Metres from one band to the next
uniform vec3 tint = vec3(0.1, 1.0, 0.7);  // [color] Colour of the bands

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  float depth = depth_at(pixel);
  float band = ramp(0.7, 1.0, wave(-0.5, depth / spacing)) * ramp(12.0 * spacing, 0.0, depth);
  vec4 color = imageLoad(scene_color_image, pixel);
  imageStore(scene_color_image, pixel, vec4(mix(color.rgb, tint, strength * band), color.a));
}
