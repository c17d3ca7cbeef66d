#include "lib/fog.glsl"
#include "lookup.glsl"

void fog(inout Fog air) {
  vec4 mist = in_front(air.uv, depth_of(air.position));
  add_fog(air, mist.aaa, mist.rgb);
}
