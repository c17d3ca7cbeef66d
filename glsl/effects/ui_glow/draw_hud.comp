#include "elements.glsl"
#include "lib/screen.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform float halo = 0.25;  // [0, 1] Strength of the soft light round lit parts

const float HALO_REACH = 0.016;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec3 color = imageLoad(display_color_image, pixel).rgb;
  float covered = 0.0;
  for (int i = 0; i < elements_count; ++i) {
    elements_item e = elements(i);
    vec2 p = (vec2(pixel) + 0.5) / frame.size.y - center_of(e);
    if (any(greaterThan(abs(p), half_extent(e) + HALO_REACH))) continue;
    vec2 away = distances(e, p), cover = saturate(0.5 - away * frame.size.y);
    vec3 own = shown_tint(e);
    color += own * halo * e.dust * square(saturate(1.0 - away.y / HALO_REACH));
    color = mix(color, 0.22 * own, 0.75 * cover.x);
    color = mix(color, own + 0.25 * saturate(p.y / e.size.y + 0.3), cover.y);
    covered = max(covered, cover.x);
  }
  imageStore(display_color_image, pixel, vec4(color, 1.0));
  imageStore(mask_image, pixel, vec4(covered));
}
