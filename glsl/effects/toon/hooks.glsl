#include "lib/shading.glsl"

uniform int bands = 3;               // [2, 8] Tones from unlit to fully lit
uniform float softness = 0.04;       // [0, 1] Share of each band that fades into the next
uniform float wrap = 0.05;           // [0, 0.2] How far light reaches round to the unlit side
uniform float lamp_rings = 0.0;      // [0, 1] Steps a lamp's falloff too, at each doubling of its light
uniform float highlight_size = 0.15; // [0, 1] Width of the highlight; roughness dims it
uniform float rim = 0.6;             // [0, 4] Brightness of the line of light along the silhouette
uniform float rim_width = 0.3;       // [0, 1] How far in from the silhouette it reaches
uniform float flat_ambient = 0.6;    // [0, 1] 1 gives the unlit side a single tone

// ceil(x), with the foot of each step softened.
float stairs(float x) { return floor(x) + ramp(0.0, softness, fract(x)); }
float past(float edge, float x) { return ramp(edge, edge + 0.25 * softness, x); }

void shade(Surface s, Light light, inout vec3 reflected) {
  float facing = dot(s.normal, light.direction);
  float lit = max(saturate((facing + wrap) / (1.0 + wrap)), s.translucency * saturate(-facing));
  float tone = stairs(lit * float(bands - 1)) / float(bands - 1);

  float off_mirror = distance(s.normal, safe_normalize(light.direction + s.to_eye));
  float glint = (1.0 - past(highlight_size, off_mirror)) * step(1e-3, highlight_size) * square(1.0 - s.roughness) * past(0.0, facing);
  // The rim tapers to nothing as the surface turns from the light. Level ground is all silhouette, so it gets none.
  float edge = (1.0 - saturate(dot(s.normal, s.to_eye))) * sqrt(sqrt(saturate(facing + wrap)));
  float halo = rim * past(1.0 - rim_width, edge) * ramp(0.99, 0.9, s.normal.y);

  vec3 arriving = light.color * ramp(0.3, 0.7, light.shadow);
  if (!light.is_sun) {
    float stops = log2(max(luminance(light.color), 1e-6));
    arriving *= exp2(lamp_rings * (stairs(stops) - 0.5 - stops));
  }
  vec3 shine = mix(vec3(1.0), s.albedo, s.metallic);
  reflected = (s.albedo * tone + 2.0 * shine * glint + mix(s.albedo, shine, 0.35) * halo) * arriving;
}

// A gradient of sky would undo the flat bands, so it is evened out and its reflection dropped.
void ambient(Surface s, inout vec3 diffuse, inout vec3 specular) {
  vec3 even = 0.5 * (sky_irradiance(vec3(0.0, 1.0, 0.0)) + sky_irradiance(vec3(1.0, 0.0, 0.0)));
  diffuse = mix(diffuse, s.albedo * even * sqrt(s.occlusion), flat_ambient);
  specular *= 1.0 - flat_ambient;
}
