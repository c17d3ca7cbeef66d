// Rotations as quaternions, with the real part in w.

const vec4 NO_ROTATION = vec4(0.0, 0.0, 0.0, 1.0);

vec4 rotation_about(vec3 axis, float angle) { return vec4(axis * sin(angle * 0.5), cos(angle * 0.5)); }
vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
vec3 unrotate(vec4 q, vec3 v) { return rotate(vec4(-q.xyz, q.w), v); }
vec2 rotate(float angle, vec2 v) { return cos(angle) * v + sin(angle) * vec2(-v.y, v.x); }
// `first`, then `second`.
vec4 combine(vec4 second, vec4 first) {
  return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz), second.w * first.w - dot(second.xyz, first.xyz));
}

// Turns +Z to `forward`, with no roll.
vec4 rotation_facing(vec3 forward) {
  float level = length(forward.xz);
  float yaw = level > 1e-9 ? atan(forward.x, forward.z) : 0.0;
  return combine(rotation_about(vec3(0.0, 1.0, 0.0), yaw), rotation_about(vec3(1.0, 0.0, 0.0), atan(-forward.y, max(level, 1e-9))));
}

vec4 unpack_rotation(uvec2 bits) { return normalize(vec4(unpackSnorm2x16(bits.x), unpackSnorm2x16(bits.y))); }
uvec2 pack_rotation(vec4 q) { return uvec2(packSnorm2x16(q.xy), packSnorm2x16(q.zw)); }
