// Reading the height map. An effect that includes this lists "height_map" under "needs".

uniform vec2 center = vec2(0.0, 0.0);  // [-5000, 5000] X and Z of the middle of the mapped square
uniform float size = 64.0;             // [1, 10000, log] Metres along its side
uniform int resolution = 1024;         // [16, 4096, log] Texels along its side
uniform float blur = 2.0;              // [0, 500, log] Radius in metres of the blur that the normals come from

// The height where nothing stands, and outside the map.
const float NOTHING = -100000.0;

vec2 uv_of(vec2 xz) { return (xz - center) / size * vec2(1.0, -1.0) + 0.5; }
float texel_metres() { return size / float(resolution); }
bool covers(vec2 xz) { return all(lessThan(abs(xz - center), vec2(0.5 * size))); }

// The highest surface in the texel at a place, so that the edge of a roof stays a step.
float top_at(vec2 xz) {
  return covers(xz) ? texelFetch(heights, min(ivec2(uv_of(xz) * float(resolution)), ivec2(resolution - 1)), 0).r : NOTHING;
}

// The same between texels, for smooth ground.
float ground_at(vec2 xz) { return covers(xz) ? textureLod(heights, uv_of(xz), 0.0).r : NOTHING; }

// The blurred height and its normal. Outside the map they are those of its edge.
float blurred_at(vec2 xz) { return textureLod(blurred, uv_of(xz), 0.0).r; }
vec3 slope_normal_at(vec2 xz) { return safe_normalize(textureLod(normals, uv_of(xz), 0.0).xyz); }
