#include "lib/hash.glsl"
#include "lib/surface.glsl"

uniform float level = 1.0;                   // [-100, 100] Height of the liquid's surface in the world
uniform float slosh = 0.012;                 // [0, 0.2] Metres that the surface rocks
uniform vec3 core = vec3(0.08, 1.0, 0.75);   // [color] Where the liquid is thickest
uniform vec3 fringe = vec3(0.0, 0.1, 0.3);   // [color] Where it is thin, at the sides
uniform float brightness = 1.3;              // [0, 20, log] Multiplies both
uniform float bubbles = 0.6;                 // [0, 1] Share of the places for a bubble that hold one
uniform float bubble_spacing = 0.17;         // [0.02, 2, log] Metres between those places
uniform float rise = 0.35;                   // [0, 3] Metres a second that bubbles climb

// The light from the bubble, if any, that a ray meets in one upright column. Lengths are in columns' widths.
float bubble_in(ivec2 column, vec3 origin, vec3 ray, float top) {
  const float repeat = 32.0;
  vec3 traits = unit3(hash(column));
  vec2 axis = vec2(column) + 0.5;
  vec3 nearest = origin + ray * dot(axis - origin.xz, ray.xz) / max(dot(ray.xz, ray.xz), 1e-4);
  float climbed = repeat * (phase(rise * (0.6 + 0.8 * traits.x) / (bubble_spacing * repeat)) + traits.y);
  float row = floor(nearest.y - climbed);
  vec3 chance = unit3(hash(ivec3(column, int(row) & 31)));
  float radius = 0.07 + 0.2 * square(chance.y);
  vec3 center = vec3(axis.x, row + climbed + 0.3 + 0.4 * chance.z, axis.y);
  center.xz += 0.2 * sin(center.y * vec2(1.3, 1.7) + TAU * chance.yz);
  if (chance.x >= bubbles) return 0.0;
  float off_center = length(cross(center - origin, ray)) / radius;
  return ramp(1.0, 0.85, off_center) * (0.15 + square(square(off_center))) * ramp(0.0, 0.3, top - center.y - radius);
}

// Walks the columns that the view crosses behind the glass, so bubbles have true parallax in any mesh.
float bubble_light(Surface s) {
  vec3 origin = s.position / bubble_spacing, ray = -s.to_eye;
  ivec2 column = ivec2(floor(origin.xz));
  vec2 stride = 1.0 / max(abs(ray.xz), 1e-4), forward = step(0.0, ray.xz);
  vec2 next = abs(forward - fract(origin.xz)) * stride;
  float sum = 0.0, entered = 0.0;
  for (int i = 0; i < 4; ++i) {
    // A column fades in as the ray's path through it grows, and out with depth, so none is cut off.
    float exit = min(next.x, next.y);
    sum += bubble_in(column, origin, ray, level / bubble_spacing) * ramp(0.0, 0.5, exit) * ramp(2.6, 1.2, entered);
    vec2 crossed = next.x < next.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    column += ivec2(crossed * (2.0 * forward - 1.0));
    next += crossed * stride;
    entered = exit;
  }
  return sum;
}

void surface(inout Surface s) {
  float facing = abs(dot(s.normal, s.to_eye));
  float under = level + slosh * wave(0.7, s.position.x + 0.6 * s.position.z) - s.position.y;
  float wet = ramp(0.0, 0.008, under);
  float current = wave(-0.2, 0.8 * s.position.y + 0.25 * wave(0.13, 1.1 * (s.position.x + s.position.z) + 0.6 * s.position.y));
  vec3 liquid = mix(fringe, core, square(facing * facing) * (0.6 + 0.15 * current));
  liquid += (core + 0.5) * (1.5 * facing * bubble_light(s) + ramp(0.035, 0.0, under));

  // Glass: a pale edge, and the upright streak of a strip light.
  float streak = ramp(0.07, 0.03, abs(dot(s.normal, frame.camera.right) + 0.62));
  vec3 glass = (0.5 * core + 0.3) * (0.5 * square(square(1.0 - facing)) + 0.25 * streak);
  glass += (0.2 * fringe + 0.2 * core * exp(3.0 * min(under, 0.0))) * (1.0 - wet);
  s.emission = liquid * brightness * wet + glass;
  s.albedo = vec3(0.01);
  s.roughness = 0.15;
  s.opacity = mix(0.2, 0.94, wet);
}

// It gives its own light, so the lighting is dropped.
void finish(Surface s, inout vec4 color) { color = vec4(s.emission, s.opacity); }
