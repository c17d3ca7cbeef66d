#include "lib/clusters.glsl"
#include "lib/projector.glsl"

uniform int items[].kind = 0;                         // [box | quad] A box wraps what is inside it; a quad stays flat
uniform int items[].mark = 0;                         // [crack | stain | splatter | drips | stripes | arrow | chevrons | ring | warning | bolt | no_entry | number | grate | hatch | scratches | paint] Its cell of the atlas
uniform vec3 items[].position = vec3(0.0);            // [-10000, 10000] Its middle
uniform vec3 items[].facing = vec3(0.0, 1.0, 0.0);    // [-1, 1] The normal of the surface that it is for
uniform float items[].turn = 0.0;                     // [-360, 360] Degrees anticlockwise from upright, or on a floor from -Z
uniform vec2 items[].size = vec2(1.0, 1.0);           // [0.01, 200] Width and height in metres
uniform float items[].depth = 0.4;                    // [0.01, 50, log] Metres that a box is deep
uniform vec2 items[].tiles = vec2(1.0, 1.0);          // [1, 200] Repeats of the mark across and up
uniform vec3 items[].color = vec3(1.0);               // [color] Multiplies the mark
uniform float items[].opacity = 1.0;                  // [0, 1] How far it hides the surface
uniform float items[].roughness = 0.6;                // [0, 1] 0 is a mirror, 1 is chalk
uniform float items[].relief = 0.0;                   // [-0.05, 0.05] Metres that it stands proud, or is cut in
uniform float items[].glow = 0.0;                     // [0, 100, log] Light that it gives off, in its own colour
uniform float items[].wear = 0.0;                     // [0, 1] How much of it has flaked away

layout(std430) buffer clusters { uint decal_bits[]; };

// A quad shows where it is no farther than this from the surface behind it.
const float QUAD_GAP = 0.03;

Projector projector_of(items_item item) {
  return make_projector(item.position, item.facing, radians(item.turn), vec3(item.size, item.kind == kind_quad ? 2.0 * QUAD_GAP : item.depth));
}
