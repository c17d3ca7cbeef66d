#include "lib/mesh_fragment.glsl"

void main() { fragment_surface(); }
