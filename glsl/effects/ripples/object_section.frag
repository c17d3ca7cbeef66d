#include "water/object_section.frag"
