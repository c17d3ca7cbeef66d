#define SPLAT_IMAGE splats_image
#define SPLAT_TINT color
#include "lib/splat_resolve.glsl"
