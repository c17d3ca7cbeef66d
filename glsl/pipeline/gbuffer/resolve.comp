// Rebuilds each pixel's surface from the triangle that the visibility buffer names (Burns and Hunt 2013).
// Each material program runs over its own list of tiles; pass_index says which program this is.
#include "lib/gbuffer.glsl"
#include "lib/mesh.glsl"
#include "lib/tiles.glsl"

// The weights of a triangle's corners where a ray from the camera meets its plane.
vec3 corner_weights(mat3 opposite_planes, vec3 ray) {
  vec3 weights = ray * opposite_planes;
  float sum = weights.x + weights.y + weights.z;
  return abs(sum) > 1e-30 ? weights / sum : vec3(1.0 / 3.0);
}

#define BLEND(a, b, c, weights) (a * weights.x + b * weights.y + c * weights.z)

Vertex blend_vertices(Vertex a, Vertex b, Vertex c, vec3 w) {
  return Vertex(BLEND(a.position, b.position, c.position, w), BLEND(a.normal, b.normal, c.normal, w),
                BLEND(a.local_position, b.local_position, c.local_position, w),
                BLEND(a.local_normal, b.local_normal, c.local_normal, w), BLEND(a.uv, b.uv, c.uv, w),
                BLEND(a.color, b.color, c.color, w), BLEND(a.paint, b.paint, c.paint, w),
                BLEND(a.custom, b.custom, c.custom, w), a.instance);
}

struct Triangle {
  int material;
  Vertex a, b, c;
  mat3 previous;  // where its corners were in the last frame
  mat3 planes;    // through the camera and the side opposite each corner
  bool back_face;
};

vec3 previous_position(Vertex v, Placement before) {
  scene_clock.fraction -= frame.elapsed;
  vec3 position = place_vertex(v, before).position;
  scene_clock.fraction = frame.fraction;
  return position;
}

// It also selects the triangle's material.
Triangle read_triangle(uvec2 ids) {
  PackedInstance instance = read_instance(instance_seen(ids));
  use_material(int(instance.material));
  Placement now = placement_of(instance), before = previous_placement_of(instance);
  int first = int(ids.y) * 3;
  Vertex a = read_vertex(int(texelFetch(grotto_indices, first).r));
  Vertex b = read_vertex(int(texelFetch(grotto_indices, first + 1).r));
  Vertex c = read_vertex(int(texelFetch(grotto_indices, first + 2).r));
  Triangle t = Triangle(int(instance.material), place_vertex(a, now), place_vertex(b, now), place_vertex(c, now),
                        mat3(previous_position(a, before), previous_position(b, before), previous_position(c, before)), mat3(0.0), false);

  vec3 to_a = t.a.position - frame.camera.position, ab = t.b.position - t.a.position, ac = t.c.position - t.a.position;
  vec3 facing = cross(ab, ac), plane_b = cross(ac, to_a), plane_c = cross(to_a, ab);
  t.planes = mat3(facing - plane_b - plane_c, plane_b, plane_c);
  t.back_face = dot(facing, to_a) > 0.0;
  return t;
}

void resolve(Triangle t, ivec2 pixel) {
  vec2 uv = pixel_uv(pixel);
  vec3 weights = corner_weights(t.planes, camera_ray(uv));
  vec3 dx = corner_weights(t.planes, camera_ray(uv + vec2(pixel_size.x, 0.0))) - weights;
  vec3 dy = corner_weights(t.planes, camera_ray(uv + vec2(0.0, pixel_size.y))) - weights;
  // The rasteriser snaps vertices, so a ray can pass just outside a sliver that covers its pixel.
  weights = saturate(weights) + 1e-9;
  weights /= weights.x + weights.y + weights.z;
  Vertex v = blend_vertices(t.a, t.b, t.c, weights);

  Surface s = surface_of(v, pixel, t.back_face);
  vec3 ab = t.b.position - t.a.position, ac = t.c.position - t.a.position;
  s.uv_dx = BLEND(t.a.uv, t.b.uv, t.c.uv, dx);
  s.uv_dy = BLEND(t.a.uv, t.b.uv, t.c.uv, dy);
  s.position_dx = ab * dx.y + ac * dx.z;
  s.position_dy = ab * dy.y + ac * dy.z;
  HOOKS(surface, s);

  imageStore(albedo_image, pixel, vec4(sqrt(saturate(s.albedo)), s.occlusion));
  imageStore(normal_image, pixel, vec4(s.normal, saturate(s.roughness)));
  imageStore(material_image, pixel, uvec4(pack_material(t.material, s)));
  imageStore(scene_color_image, pixel, vec4(storable(s.emission), 1.0));
  imageStore(scene_motion_image, pixel, screen_motion(v.position, BLEND(t.previous[0], t.previous[1], t.previous[2], weights)).xyxy);
}

// A triangle is read again only when some thread has come to another.
void resolve(Column column) {
  bool more;
  do {
    uvec2 ids = seen_at(first_pixel(column));
    Triangle triangle = read_triangle(ids);
    do {
      resolve(triangle, first_pixel(column));
      more = next_pixel(column);
    } while (more && all_threads(seen_at(first_pixel(column)) == ids));
  } while (more);
}

void main() {
  uint program = uint(pinned(pass_index)), count = tile_counts[program].w, i = gl_WorkGroupID.x;
  do {
    uint tile = tiles[first_tile(program) + i];
    Column column = column_in_tile(uvec2(tile & 0xFFFFu, tile >> 16));
    KEEP_PIXELS(column, pixel, seen_at(pixel).x != 0u && program_seen(seen_at(pixel)) == program)
    if (column.rows != 0u) resolve(column);
    i += gl_NumWorkGroups.x;
  } while (i < count);
}
