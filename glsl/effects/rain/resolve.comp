#define SPLAT_IMAGE splats_image
#include "lib/splat_resolve.glsl"
