#include "lib/hash.glsl"
#include "spheres.glsl"

layout(local_size_x = 64) in;

spheres_item item_at(int index) {
  if (index < spheres_count) return spheres(index);
  spheres_item item;
  item.position = point_at(points, index - spheres_count) + vec3(0.0, point_lift, 0.0);
  item.radius = point_radius;
  item.color = gradient(point_colors, unit(hash(ivec2(index - spheres_count, 1)))).rgb;
  item.wander = point_wander;
  item.pulse = point_pulse;
  return item;
}

// Three sines, from -1 to 1, at rates and offsets of the seed's own.
vec3 waves(uint seed, float hertz) { return sin(TAU * (phase(hertz * speed * (0.6 + unit3(seed))) + unit3(hash(seed)))); }

void main() {
  uint index = thread_index();
  if (index >= total()) return;
  spheres_item item = item_at(int(index));
  uint seed = hash(index);
  vec3 drift = (0.75 * waves(seed, 0.07) + 0.25 * waves(seed + 1u, 0.23)) * vec3(1.0, 0.35, 1.0);
  float swell = 1.0 - item.pulse * (0.5 + 0.5 * waves(seed + 2u, 0.3).x);
  light_sphere_list[index] = LightSphere(item.position + item.wander * drift, item.radius * swell, item.color * intensity, 0.0);
}
