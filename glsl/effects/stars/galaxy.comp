#include "lib/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// Longitude runs along x and the sine of latitude along y.
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / vec2(imageSize(clouds_image));
  const ivec2 period = ivec2(18, 64);
  vec2 p = uv * vec2(18.0, 7.0);
  p += 0.9 * vec2(fractal_noise(p + 3.0, period, 4), fractal_noise(p + 11.0, period, 4));
  float billows = fractal_noise(p, period, 6), lanes = fractal_noise(p * 2.0 + 5.0, period * 2, 5);
  float off_band = 2.0 * uv.y - 1.0 + 0.25 * (billows - 0.5);
  float wide = exp(-square(off_band / 0.33)) * ramp(0.5, 0.4, abs(uv.y - 0.5)), core = exp(-square(off_band / 0.11));
  float clear = 1.0 - 0.92 * ramp(0.42, 0.66, lanes) * exp(-square(off_band / 0.16));
  float nebula = ramp(0.45, 0.85, fractal_noise(p + 23.0, period, 5));
  imageStore(clouds_image, at, vec4(vec3(2.5 * wide * billows * billows, 1.5 * wide * nebula, core * billows) * clear, 1.0));
}
