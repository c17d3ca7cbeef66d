#include "lib/fog.glsl"
#include "lib/screen.glsl"
#include "spheres.glsl"

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec3 body_color;

void main() {
  LightSphere sphere = light_sphere_list[gl_InstanceID];
  vec3 seen = project(sphere.center);
  // A dot that would fall between pixels is drawn wider and dimmer.
  float wanted = body_size * sphere.reach, drawn = max(wanted, 2.0 * max(seen.z, 0.01) / frame.camera.pixels_per_metre);
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  body_color = sphere.light * body_glow * square(wanted / drawn) * fog_at(sphere.center, saturate(seen.xy), false).transmittance;
  gl_Position = frame.camera.to_clip * vec4(sphere.center + drawn * (corner.x * frame.camera.right + corner.y * frame.camera.up), 1.0);
}
