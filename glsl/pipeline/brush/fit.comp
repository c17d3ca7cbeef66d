// Fits the maps around the strokes, with a margin that stays clean for all that lies outside.

layout(local_size_x = 1) in;

void main() {
  vec2 low = vec2(1e9), high = vec2(-1e9);
  for (int i = 0; i < strokes_count; ++i) {
    strokes_item stroke = strokes(i);
    low = min(low, min(stroke.from, stroke.to) - stroke.radius);
    high = max(high, max(stroke.from, stroke.to) + stroke.radius);
  }
  vec2 margin = (high - low) * 2.0 / float(resolution);
  imageStore(area_image, ivec2(0), vec4(low - margin, 1.0 / (high - low + 2.0 * margin)));
}
