// A Gaussian blur: along X on the first run, along Z on the second.

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  float reach = blur / size * float(resolution);
  int taps = clamp(int(ceil(reach)), 1, by_quality(6, 12, 24));
  vec2 sum = vec2(0.0);
  for (int i = -taps; i <= taps; ++i) {
    float t = float(i) / float(taps);
    ivec2 tap = clamp(at + int(round(t * reach)) * ivec2(1 - pass_index, pass_index), ivec2(0), ivec2(resolution - 1));
    // Where nothing stands, the scene's floor keeps the slopes finite.
    float height = pass_index == 0 ? max(texelFetch(heights, tap, 0).r, frame.scene_min.y) : texelFetch(blurred_previous, tap, 0).r;
    sum += exp(-3.0 * t * t) * vec2(height, 1.0);
  }
  imageStore(blurred_image, at, vec4(sum.x / sum.y));
}
