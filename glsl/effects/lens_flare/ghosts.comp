// After Chapman (2013): light that bounces between lens elements forms scaled copies of the picture about its centre.
#include "source.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform float ghosts = 0.12;                       // [0, 2] Their brightness
uniform int ghost_count = 6;                       // [0, 8] How many
uniform float dispersion = 0.012;                  // [0, 0.1] How far red and blue part
uniform float halo = 0.04;                         // [0, 2] Brightness of the ring
uniform float halo_radius = 0.45;                  // [0.05, 1] As a share of the picture's height
uniform float streak = 0.15;                       // [0, 2] Brightness of the level streak through a light
uniform float streak_length = 0.2;                 // [0.01, 0.5] As a share of the picture's width, either way
uniform vec3 streak_color = vec3(0.4, 0.65, 1.0);  // [color] Multiplies the streak

// The colour of each element's coating, and its magnification; a negative one is across the centre.
const vec4 ELEMENTS[8] = vec4[](vec4(0.3, 0.8, 1.0, -0.55), vec4(1.0, 0.6, 0.3, -1.0), vec4(0.4, 1.0, 0.6, 0.42), vec4(0.7, 0.4, 1.0, -0.25),
                                vec4(0.2, 0.35, 0.7, -1.7), vec4(0.6, 0.4, 0.2, 0.7), vec4(0.2, 0.4, 0.3, 1.5), vec4(1.0, 0.4, 0.5, -0.75));

// Fading toward the border keeps a ghost from popping as its light leaves the picture.
vec3 iris_at(vec2 from_center) {
  return textureLod(iris, 0.5 + from_center, 0.0).rgb * ramp(0.5, 0.42, max(abs(from_center.x), abs(from_center.y)));
}

vec3 dispersed(vec2 from_center, vec2 spread) {
  return vec3(iris_at(from_center - spread).r, iris_at(from_center).g, iris_at(from_center + spread).b);
}

vec3 streak_at(vec2 uv) {
  const int taps = by_quality(12, 24, 40);
  vec3 sum = vec3(0.0);
  for (int i = -taps; i <= taps; ++i) {
    float t = float(i) / float(taps);
    sum += source_at(uv + vec2(t * streak_length, 0.0), 2.0) * square(1.0 - abs(t));
  }
  return luminance(sum) * streak_color * 1.5 / float(taps);
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(flare_image)), from_center = uv - 0.5;
  vec3 light = streak_set ? streak * streak_at(uv) : vec3(0.0);
  for (int i = 0; i < ghost_count; ++i) {
    vec2 source = from_center / ELEMENTS[i].w;
    light += ghosts * ELEMENTS[i].rgb * dispersed(source, source * dispersion);
  }
  vec2 aspect = frame.size / frame.size.y, outward = safe_normalize(from_center * aspect) / aspect;
  light += halo * dispersed(from_center - outward * halo_radius, outward * dispersion) * ramp(0.4 * halo_radius, halo_radius, length(from_center * aspect));
  imageStore(flare_image, texel, vec4(min(light, 60000.0), 1.0));
}
