#include "lib/noise.glsl"

layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;

// Four unrelated noises from -1 to 1.
void main() {
  ivec3 at = ivec3(gl_GlobalInvocationID);
  vec3 uvw = (vec3(at) + 0.5) / vec3(imageSize(noise_image));
  vec4 values;
  for (int i = 0; i < 4; ++i) {
    vec3 shifted = uvw + float(i) * vec3(0.31, 0.47, 0.19);
    values[i] = 1.3 * value_noise(shifted * 7.0, 7) + 0.7 * value_noise(shifted * 15.0 + 0.5, 15) - 1.0;
  }
  imageStore(noise_image, at, values);
}
