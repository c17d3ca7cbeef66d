#include "lib/mesh_fragment.glsl"

layout(location = 0) out float height;

void main() { height = fragment_surface().position.y; }
