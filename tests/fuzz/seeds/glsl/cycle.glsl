#include "other.glsl"
