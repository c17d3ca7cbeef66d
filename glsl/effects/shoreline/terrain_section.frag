#include "water/terrain_section.frag"
