// Blends the decals of each pixel's cluster, in the order of the list, into the decal buffer.
#include "items.glsl"
#include "lib/columns.glsl"
#include "lib/gbuffer.glsl"
#include "lib/noise.glsl"

COLUMN_GROUPS;

uniform sampler2D atlas;        // [color, marks.glsl] Four rows of four marks, from the bottom left; alpha is coverage
uniform float steepest = 60.0;  // [5, 90] Degrees from square on at which a face takes no more of a box's mark

const float CELLS = 4.0;

struct Paint {
  vec4 color;
  vec4 tilt_and_roughness;
  vec3 emission;
};

const Paint NO_PAINT = Paint(vec4(0.0), vec4(0.0), vec3(0.0));

// The level is capped, and the cell inset by half its texel, so that neighbouring marks never bleed in.
vec4 mark_at(int mark, vec2 uv, float lod) {
  float inset = 0.5 * exp2(ceil(lod)) * CELLS / float(textureSize(atlas, 0).x);
  return textureLod(atlas, (vec2(mark % int(CELLS), mark / int(CELLS)) + clamp(fract(uv), inset, 1.0 - inset)) / CELLS, lod);
}

// Where a quad's plane crosses the line from the camera to a point.
vec3 on_plane(Projector quad, vec3 position) {
  vec3 ray = position - frame.camera.position;
  return frame.camera.position + ray * dot(quad.center - frame.camera.position, quad.axes[2]) / min(dot(ray, quad.axes[2]), -1e-6);
}

void lay(items_item item, vec3 position, vec3 normal, inout Paint paint) {
  Projector box = projector_of(item);
  vec3 place = projector_place(box, position);
  if (item.kind == kind_quad) place.xy = projector_place(box, on_plane(box, position)).xy;
  float weight = projector_weight(box, place, normal, radians(steepest)) * item.opacity;
  if (weight <= 0.0) return;

  vec2 uv = place.xy * item.tiles, per_metre = item.tiles / item.size;
  float slant = max(abs(dot(box.axes[2], safe_normalize(position - frame.camera.position))), 0.02);
  float footprint = depth_of(position) / frame.camera.pixels_per_metre * inversesqrt(slant) * max(per_metre.x, per_metre.y);
  float texels = float(textureSize(atlas, 0).x) / CELLS, lod = clamp(log2(footprint * texels), 0.0, 5.0);
  vec4 mark = mark_at(item.mark, uv, lod);
  if (item.wear > 0.0) {
    vec2 metres = place.xy * item.size + item.position.xz;
    weight *= ramp(item.wear - 0.12, item.wear, 0.55 * value_noise(metres * 3.0) + 0.3 * value_noise(metres * 13.0) + 0.15 * value_noise(metres * 41.0));
  }
  vec2 slope = vec2(0.0);
  if (item.relief != 0.0) {
    float nudge = exp2(lod) / texels;
    slope = (vec2(mark_at(item.mark, uv + vec2(nudge, 0.0), lod).a, mark_at(item.mark, uv + vec2(0.0, nudge), lod).a) - mark.a) / nudge;
    slope = clamp(slope * per_metre * item.relief, -1.5, 1.5) * weight;
  }
  float cover = mark.a * weight;
  paint.color = mix(paint.color, vec4(mark.rgb * item.color, 1.0), cover);
  paint.tilt_and_roughness = mix(paint.tilt_and_roughness, vec4(0.0, 0.0, 0.0, item.roughness), cover) - vec4(box.axes * vec3(slope, 0.0), 0.0);
  paint.emission = mix(paint.emission, mark.rgb * item.color * item.glow, cover);
}

vec3 position_at(ivec2 pixel) { return world_position(pixel_uv(pixel), depth_at(pixel)); }

void store_paint(ivec2 pixel, Paint paint) {
  imageStore(colors_image, pixel, paint.color);
  imageStore(normals_image, pixel, paint.tilt_and_roughness);
  imageStore(light_image, pixel, vec4(paint.emission, 0.0));
}

void paint_pixel(ivec2 pixel) {
  Paint paint = NO_PAINT;
  vec3 position = position_at(pixel), normal = normal_at(pixel);
  use_material_at(pixel);
  if (!material_has_tag(tag_no_decals)) {
    FOR_CLUSTER(clusters_words, uint(items_count), position, index, lay(items(int(index)), position, normal, paint))
  }
  store_paint(pixel, paint);
}

bool is_near_decals(ivec2 pixel) {
  return depth_at(pixel) < SKY_DEPTH && cluster_holds_any(clusters_words, uint(items_count), position_at(pixel));
}

void main() { SPLIT_PIXELS(ivec2(frame.size), pixel, is_near_decals(pixel), paint_pixel(pixel), store_paint(pixel, NO_PAINT)) }
