// What hooks receive, and how they sample textures. Surfaces are shaded in compute, where texture() has no
// derivatives, so a Surface carries its own.
#include "rotation.glsl"

struct Placement {
  vec3 position;
  vec4 rotation;
  vec3 scale;
  vec3 tint;
  float fade;  // 1 unless an effect emitted it with less
  uint seed;
};

struct Vertex {
  vec3 position;  // in the world
  vec3 normal;
  vec3 local_position;  // in the mesh
  vec3 local_normal;
  vec2 uv;
  vec4 color;  // linear; alpha is baked occlusion
  vec4 paint;
  vec4 custom;  // from vertex hooks to the other hooks
  Placement instance;
};

// In the lighting stage only the fields from `position` on are known.
struct Surface {
  Placement instance;
  vec3 local_position;
  vec2 uv, uv_dx, uv_dy;
  vec3 position_dx, position_dy;  // steps to the next pixel
  vec3 color;  // of the vertices
  vec3 tint;   // of the instance
  vec4 paint;
  vec4 custom;
  bool back_face;

  vec3 position;
  ivec2 pixel;
  vec3 to_eye;
  vec3 normal;
  vec3 albedo;
  vec3 emission;
  float roughness;
  float metallic;
  float translucency;
  float occlusion;
  float opacity;
};

vec3 to_world(Placement placement, vec3 local) { return placement.position + rotate(placement.rotation, local * placement.scale); }
vec3 normal_to_world(Placement placement, vec3 local) { return safe_normalize(rotate(placement.rotation, local / placement.scale)); }

// A plain grey surface, for effects that shade something of their own.
Surface surface_at(vec3 position, vec3 normal, ivec2 pixel) {
  return Surface(Placement(position, NO_ROTATION, vec3(1.0), vec3(1.0), 1.0, 0u), vec3(0.0), vec2(0.0), vec2(0.0), vec2(0.0),
                 vec3(0.0), vec3(0.0), vec3(1.0), vec3(1.0), vec4(0.0), vec4(0.0), false,
                 position, pixel, safe_normalize(frame.camera.position - position), normal, vec3(0.8), vec3(0.0),
                 0.7, 0.0, 0.0, 1.0, 1.0);
}

// How a texture lies on a surface.
struct Mapping {
  vec2 uv, dx, dy;
  vec3 u_gradient, v_gradient;  // change of u and of v for each metre moved in the world
};

Mapping uv_mapping(Surface s, float scale) {
  vec3 facing = cross(s.position_dx, s.position_dy);
  facing /= max(dot(facing, facing), 1e-30);
  vec3 per_x = cross(s.position_dy, facing) * scale;
  vec3 per_y = cross(facing, s.position_dx) * scale;
  return Mapping(s.uv * scale, s.uv_dx * scale, s.uv_dy * scale, per_x * s.uv_dx.x + per_y * s.uv_dy.x, per_x * s.uv_dx.y + per_y * s.uv_dy.y);
}

Mapping projected_mapping(Surface s, vec3 u_axis, vec3 v_axis) {
  mat2x3 axes = mat2x3(u_axis, v_axis);
  return Mapping(s.position * axes, s.position_dx * axes, s.position_dy * axes, u_axis, v_axis);
}

// Projects along the world axis that the surface faces most. `chance`, from dither(), blends the axes near their
// borders for the price of one sample.
Mapping planar_mapping(Surface s, float scale, float chance) {
  vec3 weight = s.normal * s.normal;
  weight *= weight;
  weight *= weight;
  chance *= weight.x + weight.y + weight.z;
  bool along_x = chance < weight.x;
  bool along_y = !along_x && chance < weight.x + weight.y;
  return projected_mapping(s, along_x ? vec3(0.0, 0.0, scale) : vec3(scale, 0.0, 0.0), along_y ? vec3(0.0, 0.0, -scale) : vec3(0.0, scale, 0.0));
}

vec4 sample_map(sampler2D map, Mapping m) { return textureGrad(map, m.uv, m.dx, m.dy); }

// Tilts a normal by a height's slope along u and v.
vec3 tilted_normal(vec3 normal, Mapping m, vec2 slope) {
  vec3 uphill = slope.x * m.u_gradient + slope.y * m.v_gradient;
  return safe_normalize(normal - (uphill - normal * dot(normal, uphill)));
}

// The map's alpha is a height of `relief` metres.
vec3 bumped_normal(sampler2D map, Mapping m, vec3 normal, float relief) {
  float reach = max(1.0 / float(textureSize(map, 0).x), 0.5 * sqrt(max(dot(m.dx, m.dx), dot(m.dy, m.dy))));
  vec2 ahead = vec2(textureGrad(map, m.uv + vec2(reach, 0.0), m.dx, m.dy).a, textureGrad(map, m.uv + vec2(0.0, reach), m.dx, m.dy).a);
  return tilted_normal(normal, m, (ahead - sample_map(map, m).a) * relief / reach);
}

vec3 mapped_normal(vec3 texel, Mapping m, vec3 normal) {
  vec3 local = texel * 2.0 - 1.0;
  return safe_normalize(local.x * safe_normalize(m.u_gradient) + local.y * safe_normalize(m.v_gradient) + max(local.z, 0.01) * normal);
}
