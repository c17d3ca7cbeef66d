layout(local_size_x = 8, local_size_y = 8) in;

float height_of(ivec2 texel) { return texelFetch(blurred, clamp(texel, ivec2(0), ivec2(resolution - 1)), 0).r; }

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  // Rows run toward -Z.
  vec2 rise = vec2(height_of(at + ivec2(1, 0)) - height_of(at - ivec2(1, 0)), height_of(at - ivec2(0, 1)) - height_of(at + ivec2(0, 1)));
  imageStore(normals_image, at, vec4(normalize(vec3(-rise.x, 2.0 * size / float(resolution), -rise.y)), 0.0));
}
