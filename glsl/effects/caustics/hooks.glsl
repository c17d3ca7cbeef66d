#include "lib/lights.glsl"
#include "lib/surface.glsl"
#include "water/water.glsl"

uniform float strength = 1.0;     // [0, 3] Contrast of the pattern
uniform float cell_size = 0.45;   // [0.05, 5, log] Metres across a mesh of the net
uniform float focus_depth = 0.3;  // [0.02, 5, log] Depth at which it is fully formed
uniform float rainbow = 0.3;      // [0, 1] How far the colours part

float pattern(mat2 uvs, vec2 shift, float lod) {
  float first = textureLod(net, uvs[0] + shift, lod).r, second = textureLod(net, uvs[1] + shift, lod).r;
  return 1.2 * first + 0.6 * second + 5.0 * first * second;
}

// It multiplies the light, so there is none in shadow.
void change_light(Surface s, inout Light light) {
#ifdef WATER_SURFACE
  return;
#endif
  if ((QUALITY == 0 && !light.is_sun) || !water_holds(s.position) || light.direction.y < 0.02 || light.shadow <= 0.0) return;
  float depth = water_level - s.position.y;
  vec3 inward = refract(-light.direction, water_UP, 1.0 / 1.33);
  vec2 entry = s.position.xz + inward.xz * depth / inward.y;
  float blur = distance(s.position, frame.camera.position) / frame.camera.pixels_per_metre;
  vec3 shape = QUALITY > 0 ? water_wave_at(entry, blur + 0.03) : vec3(0.0);

  float scale = 1.0 / (8.0 * cell_size);
  mat2 uvs = water_wave_uvs(entry + 0.6 * shape.xy * min(depth, 1.5), scale);
  float lod = log2(max(blur * scale * 256.0, 1.0)) + 0.25 * depth;
  vec2 parting = vec2(0.006 * rainbow * min(depth, 1.5));
  vec3 gathered = vec3(pattern(uvs, vec2(0.0), lod));
  if (QUALITY > 0) gathered.rb = vec2(pattern(uvs, parting, lod), pattern(uvs, -parting, lod));
  gathered = (0.3 + gathered) * max(1.0 + 2.5 * shape.z, 0.2);
  light.color *= max(mix(vec3(1.0), gathered, strength * ramp(0.0, focus_depth, depth)), 0.0);
}
