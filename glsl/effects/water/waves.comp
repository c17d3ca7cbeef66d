// A sum of sines that each fit the tile a whole number of times, so that it repeats.
#include "lib/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / vec2(imageSize(waves_image));
  vec3 shape = vec3(0.0);
  uint seed = 11u;
  for (int i = 0; i < 36; ++i) {
    float heading = float(i) * 2.39996;
    vec2 cycles = round(vec2(cos(heading), sin(heading)) * (2.2 * pow(1.066, float(i))));
    float angle = TAU * (dot(cycles, uv) + random(seed));
    shape += vec3(normalize(cycles) * cos(angle), 0.1 * length(cycles) * sin(angle)) * 0.3 * pow(0.97, float(i));
  }
  vec2 bent = uv + 0.004 * shape.xy;
  vec3 plates = cell_noise(bent * 4.0, ivec2(4)), splinters = cell_noise(bent * 9.0, ivec2(9));
  float cracks = ramp(0.035, 0.0, plates.y - plates.x) + 0.4 * ramp(0.05, 0.0, splinters.y - splinters.x) * plates.z;
  imageStore(waves_image, at, vec4(shape, cracks + 0.5 * ramp(0.45, 0.8, fractal_noise(uv * 3.0, ivec2(3), 4))));
}
