#include "elements.glsl"
#include "lib/columns.glsl"

COLUMN_GROUPS;

uniform float halo = 0.25;  // [0, 1] Strength of the soft light round lit parts

const float HALO_REACH = 0.016;

vec2 from_center(elements_item e, ivec2 pixel) { return (vec2(pixel) + 0.5) / frame.size.y - center_of(e); }

void draw_element(elements_item e, ivec2 pixel) {
  vec2 p = from_center(e, pixel), away = distances(e, p), cover = saturate(0.5 - away * frame.size.y);
  vec3 color = imageLoad(display_color_image, pixel).rgb, own = shown_tint(e);
  color += own * halo * e.dust * square(saturate(1.0 - away.y / HALO_REACH));
  color = mix(color, 0.22 * own, 0.75 * cover.x);
  color = mix(color, own + 0.25 * saturate(p.y / e.size.y + 0.3), cover.y);
  imageStore(display_color_image, pixel, vec4(color, 1.0));
  imageStore(mask_image, pixel, max(imageLoad(mask_image, pixel), cover.x));
}

void main() {
  Column whole = column_on_screen(column_foot());
  FOR_PIXELS(whole, pixel, imageStore(mask_image, pixel, vec4(0.0)))
  for (int i = 0; i < elements_count; ++i) {
    elements_item e = elements(i);
    Column touched = whole;
    KEEP_PIXELS(touched, pixel, all(lessThanEqual(abs(from_center(e, pixel)), half_extent(e) + HALO_REACH)))
    FOR_PIXELS(touched, pixel, draw_element(e, pixel))
  }
}
