// The HUD as signed distances. Lengths are in heights of the picture, from its bottom left.

uniform int elements[].shape = 0;                  // [bar | frame | ring | pips] What it is
uniform vec2 elements[].anchor = vec2(0.0);        // [0, 1] The place in the picture that it keeps to: [1, 1] is top right
uniform vec2 elements[].offset = vec2(0.2, 0.1);   // [-2, 2] From there to its centre
uniform vec2 elements[].size = vec2(0.3, 0.02);    // [0.001, 2] Width and height
uniform float elements[].fill = 1.0;               // [0, 1] How much of a bar, ring or row of pips is lit
uniform float elements[].stroke = 0.002;           // [0.0005, 0.1, log] Thickness of a frame or ring
uniform float elements[].slant = 0.0;              // [-2, 2] How far it leans to the right
uniform int elements[].count = 1;                  // [1, 64] Pips in the row, or segments of a bar or ring
uniform vec3 elements[].tint = vec3(0.1, 0.8, 1.0);// [color] Its colour, and its dust's
uniform float elements[].dust = 1.0;               // [0, 1] Share of its motes that show

vec2 center_of(elements_item e) { return e.anchor * frame.size / frame.size.y + e.offset; }
vec2 half_extent(elements_item e) { return 0.5 * vec2(e.size.x + abs(e.slant) * e.size.y, e.size.y); }
// The display stage works on sRGB values.
vec3 shown_tint(elements_item e) { return pow(max(e.tint, 1e-6), vec3(1.0 / 2.2)); }

// Distances from `p`, about the element's centre, to all of it and to its lit part.
vec2 distances(elements_item e, vec2 p) {
  p.x -= e.slant * p.y;
  vec2 outside = abs(p) - 0.5 * e.size;
  float whole = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
  float along = p.x / e.size.x + 0.5, span = e.size.x, parts = float(e.count);
  if (e.shape == shape_frame) return vec2(abs(whole + 0.5 * e.stroke) - 0.5 * e.stroke);
  if (e.shape == shape_pips) {
    float pip = clamp(floor(along * parts), 0.0, parts - 1.0), last_lit = round(e.fill * parts) - 1.0;
    vec2 across = abs(along - (vec2(pip, min(pip, last_lit)) + 0.5) / parts) * span;
    return (across + abs(p.y) - 0.5 * e.size.y) * 0.7071 + vec2(0.0, last_lit < 0.0 ? 9.0 : 0.0);
  }
  if (e.shape == shape_ring) {
    whole = abs(length(p) - 0.5 * (e.size.y - e.stroke)) - 0.5 * e.stroke;
    along = fract(atan(p.x, p.y + 1e-9) / TAU);
    span = PI * e.size.y;
  }
  if (e.count > 1) whole = max(whole, 0.002 - abs(fract(along * parts + 0.5) - 0.5) * span / parts);
  return vec2(whole, e.fill >= 1.0 ? whole : max(whole, (along - e.fill) * span));
}
