// Follows a file that defines `vec4 texel(vec2 uv)`.
layout(local_size_x = 8, local_size_y = 8) in;
layout(rgba16f, binding = 0) uniform writeonly image2D baked;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(baked, at, texel((vec2(at) + 0.5) / vec2(imageSize(baked))));
}
