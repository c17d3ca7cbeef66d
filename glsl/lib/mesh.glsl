// Reads the scene's instances and vertices, and runs the vertex hooks.
#include "surface.glsl"

layout(binding = UNIT_VERTICES) uniform usamplerBuffer grotto_vertices;
layout(binding = UNIT_TRIANGLES) uniform usamplerBuffer grotto_indices;
layout(binding = UNIT_INSTANCES) uniform usamplerBuffer grotto_instances;

PackedInstance read_instance(usamplerBuffer texels, int at) {
  uvec4 a = texelFetch(texels, at), b = texelFetch(texels, at + 1), c = texelFetch(texels, at + 2), d = texelFetch(texels, at + 3);
  return PackedInstance(uintBitsToFloat(a.xyz), a.w, uintBitsToFloat(b.xyz), b.w, c.xy, c.zw, d.xy, d.z, d.w);
}
PackedInstance read_instance(uint index) { return read_instance(grotto_instances, int(index) * 4); }

Placement placement_of(PackedInstance instance) {
  vec4 tint = unpackUnorm4x8(instance.tint);
  return Placement(instance.position, unpack_rotation(instance.rotation), instance.scale, tint.rgb * tint.rgb * 2.0, tint.a, instance.seed);
}

Placement previous_placement_of(PackedInstance instance) {
  Placement placement = placement_of(instance);
  placement.position -= vec3(unpackHalf2x16(instance.movement.x), unpackHalf2x16(instance.movement.y).x);
  placement.rotation = unpack_rotation(instance.previous_rotation);
  return placement;
}

// In the mesh's own space.
Vertex read_vertex(int index) {
  uvec4 a = texelFetch(grotto_vertices, index * 2), b = texelFetch(grotto_vertices, index * 2 + 1);
  vec2 folded = unpackSnorm2x16(a.w);
  vec3 normal = vec3(folded, 1.0 - abs(folded.x) - abs(folded.y));
  normal.xy -= mix(vec2(-1.0), vec2(1.0), greaterThanEqual(folded, vec2(0.0))) * max(-normal.z, 0.0);
  vec4 color = unpackUnorm4x8(b.z);
  // A cubic that is within 0.002 of the sRGB curve.
  color.rgb *= color.rgb * (color.rgb * 0.3053 + 0.6822) + 0.0125;
  vec3 position = uintBitsToFloat(a.xyz);
  return Vertex(position, normal, position, normalize(normal), uintBitsToFloat(b.xy), color, unpackUnorm4x8(b.w), vec4(0.0),
                Placement(vec3(0.0), NO_ROTATION, vec3(1.0), vec3(1.0), 1.0, 0u));
}

Vertex place_vertex(Vertex v, Placement placement) {
  v.instance = placement;
  v.position = to_world(placement, v.local_position);
  v.normal = normal_to_world(placement, v.local_normal);
  HOOKS(vertex, v);
  return v;
}

// The surface at a point between vertices, before any surface hook.
Surface surface_of(Vertex v, ivec2 pixel, bool back_face) {
  Surface s = surface_at(v.position, safe_normalize(v.normal), pixel);
  // Foliage whose normals were bent away from its faces looks right only if they are not flipped.
  if (back_face && !material_keep_normals) s.normal = -s.normal;
  s.instance = v.instance;
  s.local_position = v.local_position;
  s.uv = v.uv;
  s.color = v.color.rgb;
  s.occlusion = v.color.a;
  s.tint = v.instance.tint;
  s.paint = v.paint;
  s.custom = v.custom;
  s.back_face = back_face;
  return s;
}
