#include "lib/screen.glsl"
#include "water/water.glsl"

// Each pixel's ray starts on the near plane, so the surface can split the screen.
vec3 ray_start(vec2 uv) { return world_position(uv, frame.camera.near); }
bool is_under(vec2 uv) { return water_holds(ray_start(uv)); }
