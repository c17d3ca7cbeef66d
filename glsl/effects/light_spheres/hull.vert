// A coarse mesh that encloses each sphere: eight sides by six bands.
#include "spheres.glsl"

layout(location = 0) flat out int sphere_index;

void main() {
  const ivec2 corners[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 0), ivec2(1, 1), ivec2(0, 1));
  const float enclosing = 1.0 / (cos(PI / 8.0) * cos(PI / 12.0));
  int quad = gl_VertexID / 6;
  ivec2 at = ivec2(quad % 8, quad / 8) + corners[gl_VertexID % 6];
  // Shared corners must come out bit for bit the same, or the stencil's count leaks through the cracks.
  float turn = float(at.x % 8) * TAU / 8.0, down = float(at.y) * PI / 6.0;
  vec3 direction = vec3(vec2(cos(turn), sin(turn)) * (at.y % 6 == 0 ? 0.0 : sin(down)), cos(down)).xzy;
  LightSphere sphere = light_sphere_list[gl_InstanceID];
  sphere_index = gl_InstanceID;
  gl_Position = frame.camera.to_clip * vec4(sphere.center + direction * sphere.reach * enclosing, 1.0);
}
