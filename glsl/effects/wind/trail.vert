// A strip of billboards through the points that a particle has passed, each turned to the camera about the path.
#include "gusts.glsl"
#include "lib/fog.glsl"
#include "lib/screen.glsl"
#include "lib/shading.glsl"

uniform vec3 color = vec3(1.0);  // [color] Multiplies the light that falls on a trail
uniform float glow = 0.3;        // [0, 10] Light of its own
uniform float opacity = 0.7;     // [0, 1] At its thickest
uniform float width = 0.06;      // [0.002, 2, log] Metres across at its thickest

layout(location = 0) out vec4 tint;
layout(location = 1) out float across;

// Joint 0 is the particle itself.
vec3 joint_at(Gust gust, int joint) {
  if (joint <= 0) return gust.position + gust.velocity * frame.since_step;
  int newest = max(gust.age - 1, 0) / spacing;
  return texelFetch(trails, trail_texel(gl_InstanceID, max(newest + 1 - min(joint, segments), 0)), 0).xyz;
}

void main() {
  Gust gust = all_gusts[gl_InstanceID];
  int joint = gl_VertexID / 2;
  across = float(gl_VertexID & 1) * 2.0 - 1.0;
  vec3 at = joint_at(gust, joint), tangent = joint_at(gust, joint - 1) - joint_at(gust, joint + 1);

  // Taper by how long ago the particle was here, so that the shape glides along the fixed joints.
  int passed = joint == 0 ? gust.age : (max(gust.age - 1, 0) / spacing + 1 - joint) * spacing;
  float behind = saturate(float(gust.age - passed) / float((segments - 1) * spacing));
  float lived = float(gust.age) / float(life_steps());
  float taper = 2.6 * sqrt(behind) * (1.0 - behind) * ramp(0.0, 0.2, float(passed) / float(life_steps())) * ramp(1.0, 0.75, lived);

  // One thinner than two pixels is drawn that wide, and fainter.
  float depth = max(depth_of(at), 0.0);
  float wanted = width * taper * (0.4 + 0.6 * unit(hash(gust.seed + 1u)));
  float drawn = max(wanted, 2.0 * depth / frame.camera.pixels_per_metre + 1e-6);
  // It fades near the camera, where it would be a wide band.
  float alpha = gust.seed == 0u ? 0.0 : opacity * wanted / drawn * sqrt(taper) * ramp(15.0 * width, 90.0 * width, depth);

  vec3 light = sky_irradiance(vec3(0.0, 1.0, 0.0)) + 0.3 * sun_radiance() * sun_shadow(at, frame.sun_direction, 0.0, 1);
  tint = fogged(vec4(color * (light + glow), 1.0) * alpha, fog_at(at, saturate(project(at).xy), false));
  at += safe_normalize(cross(tangent, at - frame.camera.position)) * (0.5 * drawn * across);
  gl_Position = frame.camera.to_clip * vec4(at, 1.0);
}
