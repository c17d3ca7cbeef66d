#include "lib/screen.glsl"
#include "lib/surface.glsl"

void change_surface(inout Surface s) {
  vec2 uv = pixel_uv(s.pixel);
  vec4 painted = textureLod(colors, uv, 0.0), finish = textureLod(normals, uv, 0.0);
  s.albedo = s.albedo * (1.0 - painted.a) + painted.rgb;
  s.roughness = s.roughness * (1.0 - painted.a) + finish.w;
  s.metallic *= 1.0 - painted.a;
  s.normal = safe_normalize(s.normal + finish.xyz);
  s.emission += textureLod(light, uv, 0.0).rgb;
}
