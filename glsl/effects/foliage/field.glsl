// The field, its types of plant, and how many of them a distance keeps.

uniform vec2 center = vec2(0.0);  // [-10000, 10000] X and Z of the field's middle
uniform float size = 100.0;       // [1, 4096, log] Metres along the field's side
uniform int depth = 4;            // [4, 8] Levels of the quadtree; chunks of about 10 m suit grass
uniform int resolution = 512;     // [16, 2048, log] Texels along a side of the map of the ground
uniform bool on_terrain = true;   // Grow on things tagged "terrain"; otherwise everywhere, at height 0
uniform sampler2D density_map;    // Covers the field, its top toward -Z; each type chooses a channel
uniform float unbrushed = 1.0;    // [0, 1] Density where the brush has not been; at 0, plants grow only where painted
uniform int show = 0;             // [plants | chunks | lods] Colours each plant by its chunk or its level of detail

uniform Model types[].model;                     // The plant; for grass, a clump of a few dozen blades
uniform Model types[].far_model;                 // A simpler plant for the distance
uniform Points types[].points;                   // A spline or scatter rule that lists its places, instead of the rules
uniform float types[].density = 1.0;             // [0, 200, log] Plants to a square metre, before the limits
uniform int types[].channel = 0;                 // [red | green | blue | alpha] Its channel of the density map
uniform vec2 types[].height = vec2(-1e4, 1e4);   // [-10000, 10000] Least and greatest height of the ground
uniform float types[].slope = 50.0;              // [0, 90] Steepest ground, in degrees
uniform vec4 types[].paint_min = vec4(0.0);      // [0, 1] Least paint of the ground
uniform vec4 types[].paint_max = vec4(1.0);      // [0, 1] Greatest paint of the ground; plants get shorter toward it
uniform float types[].patch_size = 5.0;          // [0.1, 500, log] Metres across its patches of tint, scale and cover
uniform float types[].cover = 1.0;               // [0, 1] Less than 1 leaves bare ground between patches
uniform vec2 types[].scale = vec2(0.8, 1.2);     // [0.01, 20] Least and greatest size
uniform float types[].align = 0.7;               // [0, 1] 1 stands square to the ground, 0 upright
uniform vec3 types[].tint = vec3(1.0);           // [color] Multiplies its colour in some patches
uniform vec3 types[].other_tint = vec3(1.0);     // [color] Multiplies its colour in the others
uniform float types[].lod_from = 12.0;           // [0.5, 1000, log] Metres at which its first simpler level takes over
uniform bool types[].dithered = false;           // Cross-fade by dithering, not by growing; its materials must stack foliage
uniform float types[].thin_from = 25.0;          // [1, 4000, log] Metres beyond which plants thin out
uniform float types[].widest = 6.0;              // [1, 32] The most that the remaining plants widen to fill the gaps
uniform float types[].range = 150.0;             // [1, 4000, log] Metres at which the last plants have gone
uniform float types[].shadow_margin = 0.0;       // [0, 100] Metres outside the view that plants are kept, for their shadows

// A plant that thinning removes shrinks away while the share kept falls from (1 + this) to (1 - this) of its rank.
const float SHRINK_BAND = 0.3;
// Lower qualities thin and simplify plants nearer the camera.
const float DETAIL = by_quality(0.6, 0.8, 1.0);

int chunks_across() { return 1 << depth; }
// `place` runs from 0 to 1 along X and Z.
vec2 field_to_world(vec2 place) { return center + (place - 0.5) * size; }
vec2 map_uv(vec2 place) { return vec2(place.x, 1.0 - place.y); }

// Falls with the square of distance, so that each doubling of the range adds the same number of plants.
float share_kept(types_item type, float away) { return square(DETAIL * type.thin_from / max(away, 1e-3)); }
float widening(types_item type, float away) { return clamp(1.0 / share_kept(type, away), 1.0, type.widest); }

uint pack_node(ivec2 node) { return uint(node.x | node.y << 8); }
ivec2 unpack_node(uint bits) { return ivec2(bits & 255u, bits >> 8 & 255u); }

// The box that holds the roots of a node's plants.
struct RootBox {
  vec3 middle, half_size;
};

RootBox root_box(ivec2 node, int level, vec2 heights) {
  float across = float(1 << level);
  vec2 middle = field_to_world((vec2(node) + 0.5) / across);
  return RootBox(vec3(middle.x, 0.5 * (heights.x + heights.y), middle.y),
                 0.5 * vec3(size / across, heights.y - heights.x, size / across));
}

float nearest_distance(RootBox box) { return length(max(abs(frame.camera.position - box.middle) - box.half_size, 0.0)); }
