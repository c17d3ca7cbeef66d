// Rebuilds each pixel's surface from the triangle that the visibility buffer names (Burns and Hunt 2013).
// Each material program runs over its own list of tiles; pass_index says which program this is.
#include "geometry/tiles.glsl"
#include "lib/gbuffer.glsl"
#include "lib/mesh.glsl"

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

vec3 movement_since_last_frame(Vertex v, PackedInstance instance) {
  vec3 position = place_vertex(v, v.instance).position;
  scene_clock.fraction -= frame.elapsed;
  vec3 previous = place_vertex(v, previous_placement_of(instance)).position;
  scene_clock.fraction = frame.fraction;
  return position - previous;
}

void resolve(ivec2 pixel) {
  uvec2 ids = texelFetch(geometry_visibility, pixel, 0).xy;
  if (off_screen(pixel) || ids.x == 0u) return;
  PackedInstance instance = read_instance(ids.x - 1u);
  use_material(int(instance.material));
  if (current_material.w != uint(pass_index)) return;

  Placement placement = placement_of(instance);
  int first = int(ids.y) * 3;
  Vertex a = place_vertex(read_vertex(int(texelFetch(grotto_indices, first).r)), placement);
  Vertex b = place_vertex(read_vertex(int(texelFetch(grotto_indices, first + 1).r)), placement);
  Vertex c = place_vertex(read_vertex(int(texelFetch(grotto_indices, first + 2).r)), placement);

  vec3 to_a = a.position - frame.camera.position, ab = b.position - a.position, ac = c.position - a.position;
  vec3 facing = cross(ab, ac), plane_b = cross(ac, to_a), plane_c = cross(to_a, ab);
  mat3 planes = mat3(facing - plane_b - plane_c, plane_b, plane_c);
  vec2 uv = pixel_uv(pixel);
  vec3 weights = corner_weights(planes, camera_ray(uv));
  vec3 dx = corner_weights(planes, camera_ray(uv + vec2(1.0 / frame.size.x, 0.0))) - weights;
  vec3 dy = corner_weights(planes, camera_ray(uv + vec2(0.0, 1.0 / frame.size.y))) - weights;
  // The rasteriser snaps vertices, so a ray can pass just outside a sliver that covers its pixel.
  weights = saturate(weights) + 1e-9;
  Vertex v = blend_vertices(a, b, c, weights / (weights.x + weights.y + weights.z));

  Surface s = surface_of(v, pixel, dot(facing, to_a) > 0.0);
  s.uv_dx = BLEND(a.uv, b.uv, c.uv, dx);
  s.uv_dy = BLEND(a.uv, b.uv, c.uv, dy);
  s.position_dx = ab * dx.y + ac * dx.z;
  s.position_dy = ab * dy.y + ac * dy.z;
  HOOKS(surface, s);

  imageStore(albedo_image, pixel, vec4(sqrt(saturate(s.albedo)), s.occlusion));
  imageStore(normal_image, pixel, vec4(s.normal, saturate(s.roughness)));
  imageStore(material_image, pixel, uvec4(pack_material(int(instance.material), s)));
  imageStore(scene_color_image, pixel, vec4(storable(s.emission), 1.0));
  imageStore(scene_motion_image, pixel, screen_motion(v.position, v.position - movement_since_last_frame(v, instance)).xyxy);
}

void main() {
  uint count = tile_counts[pass_index].w;
  for (uint i = gl_WorkGroupID.x; i < count; i += gl_NumWorkGroups.x) {
    uint tile = tiles[first_tile(uint(pass_index)) + i];
    resolve(ivec2(uvec2(tile & 0xFFFFu, tile >> 16) * material_tile_side + gl_LocalInvocationID.xy));
  }
}
