// A ghost is out of focus, so each point of light in it takes the shape of the six-bladed iris.
#include "lib/rotation.glsl"
#include "source.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform float defocus = 0.045;  // [0, 0.12] Radius of the iris, as a share of the picture's height

void main() {
  const int rings = by_quality(3, 4, 5);
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(iris_image));
  float spacing = defocus * frame.size.y / float(rings);
  vec4 sum = vec4(0.0);
  // Taps lie on a triangular lattice, whose rings are hexagons. The rim is brighter, as a real ghost's is.
  for (int row = -rings; row <= rings; ++row) {
    for (int column = max(-rings, -rings - row); column <= min(rings, rings - row); ++column) {
      vec2 offset = rotate(0.3, vec2(float(column) + 0.5 * float(row), 0.866 * float(row))) * spacing;
      float weight = max(max(abs(row), abs(column)), abs(row + column)) == rings ? 1.6 : 1.0;
      sum += weight * vec4(source_at(uv + offset / frame.size, spacing), 1.0);
    }
  }
  imageStore(iris_image, texel, sum / sum.a);
}
