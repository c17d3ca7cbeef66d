// The wave equation, by semi-implicit Euler steps on a five-point Laplacian.
#include "disturb.glsl"

layout(local_size_x = 16, local_size_y = 8) in;

uniform int resolution = 512;  // [64, 2048, log] Cells across the grid
uniform float speed = 0.55;    // [0.05, 5, log] Metres a second at which rings spread
uniform float life = 2.2;      // [0.1, 30, log] Seconds in which a ring falls to a third

bool is_solid(ivec2 cell) { return any(greaterThan(texelFetch(mask, cell, 0).rg, vec2(0.5))); }

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  ivec2 size = imageSize(height_image);
  if (any(greaterThanEqual(cell, size))) return;
  vec2 state = texelFetch(height_previous, cell, 0).rg;
  float pull = 0.0;
  for (int i = 0; i < 4; ++i) {
    ivec2 beside = clamp(cell + (i < 2 ? ivec2(2 * i - 1, 0) : ivec2(0, 2 * i - 5)), ivec2(0), size - 1);
    // A bank does not pull on the water, which is what makes waves rebound.
    if (!is_solid(beside)) pull += texelFetch(height_previous, beside, 0).r - state.x;
  }
  float dt = STEP_SECONDS / float(pass_count);
  state.y += square(speed * float(size.x) / water_detail_side()) * pull * dt;
  state.x += state.y * dt;

  // Pushes go in after the step, when no neighbour is reading this cell's old height.
  uint push = pass_index == pass_count - 1 ? imageLoad(pushes_image, cell).r : 0u;
  if (push != 0u) imageStore(pushes_image, cell, uvec4(0u));
  state.x = clamp(state.x + float(int(push)) / PUSH_UNITS, -1.0, 1.0);

  // The grid's border is open water, so it soaks waves up.
  ivec2 margin = min(cell, size - 1 - cell);
  float border = ramp(0.04 * float(size.x), 0.0, float(min(margin.x, margin.y)));
  state *= is_solid(cell) ? 0.0 : exp(-dt * (1.0 / life + 150.0 * border * speed / water_detail_side()));
  imageStore(height_image, cell, state.xyxy);
}
