// The body of water, as the other water effects see it too.

uniform float level = 0.0;                              // [-100, 100] Height of the surface
uniform vec2 center = vec2(0.0);                        // [-1000, 1000] Middle of the square that it fills, in X and Z
uniform float size = 100.0;                             // [1, 10000, log] Side of that square
uniform float detail_size = 32.0;                       // [4, 500, log] Side of the part that has ripples and foam
uniform vec3 shallow_color = vec3(0.35, 0.85, 0.68);    // [color] Tint of what is seen through it
uniform vec3 deep_color = vec3(0.012, 0.11, 0.1);       // [color] Colour of water too deep to see into
uniform float murk_depth = 3.5;                         // [0.1, 50, log] Metres of water that hide the bottom
uniform float wave_slope = 0.07;                        // [0, 1, log] Steepness of the waves
uniform float wave_size = 5.0;                          // [0.2, 50, log] Metres before the waves repeat
uniform float speed = 0.12;                             // [0, 3, log] Metres a second at which they drift

const vec3 UP = vec3(0.0, 1.0, 0.0);

// A point of the surface, as hooks get it.
struct WaterPoint {
  vec3 position;
  vec3 normal;
  float depth;  // of what is seen behind it
};

bool covers(vec2 xz) { return all(lessThan(abs(xz - center), vec2(0.5 * size))); }
bool holds(vec3 position) { return position.y < level && covers(position.xz); }

float detail_side() { return min(size, detail_size); }
// In maps drawn from above, v runs toward -Z.
vec2 detail_uv(vec2 xz) { return (xz - center) / detail_side() * vec2(1.0, -1.0) + 0.5; }

// The share of light that survives this many metres of water.
vec3 transmittance(float metres) {
  return exp(max(metres, 0.0) / murk_depth * (2.0 * log(max(shallow_color, 1e-3)) - 2.5));
}

// The two layers of waves, which scroll against each other.
mat2 wave_uvs(vec2 xz, float scale) {
  float hertz = speed / wave_size;
  return mat2(xz * scale + phase(vec2(0.9, 0.35) * hertz), mat2(0.96, 1.28, -1.28, 0.96) * xz * scale - phase(vec2(1.3, -0.2) * hertz));
}

// The surface's slope along X and Z, and how strongly it gathers light. `blur` is metres to a pixel.
vec3 wave_at(vec2 xz, float blur) {
  mat2 uvs = wave_uvs(xz, 1.0 / wave_size);
  float lod = log2(max(blur * 256.0 / wave_size, 1.0));
  vec3 broad = textureLod(waves, uvs[0], lod).xyz, fine = textureLod(waves, uvs[1], lod + 0.7).xyz;
  vec3 shape = (broad + 0.7 * vec3(fine.xy * mat2(0.6, 0.8, -0.8, 0.6), fine.z)) * wave_slope;
  HOOKS(shape_water, xz, shape);
  return shape;
}

vec3 normal_of(vec3 shape) { return normalize(vec3(-shape.x, 1.0, -shape.y)); }
