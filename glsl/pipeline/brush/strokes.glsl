uniform int resolution = 1024;            // [32, 4096, log] Texels along a side of the maps, which just cover the strokes

uniform int strokes[].layer = 0;          // [plants | dirt | grass] Plants are foliage's density; dirt and grass are ground_blend's red and green paint
uniform vec2 strokes[].from = vec2(0.0);  // [-10000, 10000] X and Z of its start
uniform vec2 strokes[].to = vec2(0.0);    // [-10000, 10000] X and Z of its end
uniform float strokes[].radius = 1.0;     // [0.01, 500, log] Metres from its middle to its edge
uniform float strokes[].softness = 0.5;   // [0, 1] The share of the radius over which it fades
uniform float strokes[].amount = 1.0;     // [-1, 1] Raises the layer to this; below 0, lowers it to this much under 1

layout(std430) buffer tiles { uint stroke_bits[]; };

const int TILES = 32;

int word_count() { return (strokes_count + 31) / 32; }
int first_word(ivec2 tile) { return (tile.y * TILES + tile.x) * word_count(); }

vec2 place_of(vec2 uv) {
  vec4 map = texelFetch(area, ivec2(0), 0);
  return map.xy + uv / map.zw;
}

float distance_to(strokes_item stroke, vec2 place) {
  vec2 along = stroke.to - stroke.from;
  return distance(place, stroke.from + along * saturate(dot(place - stroke.from, along) / max(dot(along, along), 1e-12)));
}
