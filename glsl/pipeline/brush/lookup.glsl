// What the brush makes of other effects' values. While it is off, these cost nothing.

// `layers` holds the plants, dirt and grass that the place would have without it.
vec3 over(vec3 layers, vec2 xz) {
  if (!brush_enabled) return layers;
  vec4 map = texelFetch(area, ivec2(0), 0);
  vec2 uv = (xz - map.xy) * map.zw;
  return min(max(layers, textureLod(added, uv, 0.0).rgb), 1.0 - textureLod(removed, uv, 0.0).rgb);
}

float over_density(float density, vec2 xz) { return over(vec3(density), xz).x; }
vec4 over_paint(vec4 paint, vec2 xz) { return vec4(over(paint.rrg, xz).yz, paint.ba); }
