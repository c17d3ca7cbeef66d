// After Karis (2014), with history clipped to the neighbourhood's variance (Salvi 2016).
#include "lib/screen.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform float response = 0.1;  // [0.02, 1] Share of each new frame; more is sharper and noisier

// Averaging in this range keeps one bright sample from outweighing its neighbours.
vec3 compress(vec3 color) { return color / (1.0 + max(color.r, max(color.g, color.b))); }
vec3 expand(vec3 color) { return color / max(1.0 - max(color.r, max(color.g, color.b)), 1e-4); }

vec3 history_at(vec2 uv) { return textureLod(history_previous, uv, 0.0).rgb; }

// Catmull-Rom from five bilinear taps, which keeps a moving picture sharp.
vec3 sharp_history(vec2 uv) {
  vec2 center = floor(uv * frame.size - 0.5) + 0.5, f = uv * frame.size - center;
  vec2 w0 = f * (f * (1.0 - 0.5 * f) - 0.5), w2 = f * (0.5 + f * (2.0 - 1.5 * f)), w3 = f * f * (0.5 * f - 0.5);
  vec2 w12 = 1.0 - w0 - w3;
  vec2 before = (center - 1.0) / frame.size, middle = (center + w2 / w12) / frame.size, after = (center + 2.0) / frame.size;
  vec4 sum = vec4(history_at(middle), 1.0) * w12.x * w12.y +
             vec4(history_at(vec2(before.x, middle.y)), 1.0) * w0.x * w12.y + vec4(history_at(vec2(after.x, middle.y)), 1.0) * w3.x * w12.y +
             vec4(history_at(vec2(middle.x, before.y)), 1.0) * w12.x * w0.y + vec4(history_at(vec2(middle.x, after.y)), 1.0) * w12.x * w3.y;
  return max(sum.rgb / sum.a, 0.0);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (off_screen(pixel)) return;
  vec3 mean = vec3(0.0), squares = vec3(0.0), current = vec3(0.0), lowest = vec3(1.0), highest = vec3(0.0);
  ivec2 nearest = pixel;
  float nearest_depth = SKY_DEPTH;
  // The low quality keeps to the centre and the corners.
  const float taps = by_quality(5.0, 9.0, 9.0);
  for (int i = 0; i < 9; i += by_quality(2, 1, 1)) {
    ivec2 tap = clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(frame.size) - 1);
    vec3 color = compress(storable(texelFetch(scene_color_previous, tap, 0).rgb));
    if (i == 4) current = color;
    mean += color / taps;
    squares += color * color / taps;
    lowest = min(lowest, color);
    highest = max(highest, color);
    // An edge moves with what is in front.
    if (i % by_quality(4, 2, 2) == 0 && depth_at(tap) < nearest_depth) {
      nearest_depth = depth_at(tap);
      nearest = tap;
    }
  }

  vec2 motion = texelFetch(scene_motion, nearest, 0).xy;
  vec2 uv = pixel_uv(pixel) + motion;
  vec3 result = current;
  if (frame.number > 0u && uv == saturate(uv)) {
    float speed = saturate(length(motion * frame.size) * 0.25);
    vec3 spread = sqrt(max(squares - mean * mean, 0.0)) * mix(1.8, 1.0, speed);
    vec3 past = compress(QUALITY > 0 ? sharp_history(uv) : history_at(uv));
    // While the scene and camera stand still nothing can ghost, so the average is left to converge.
    if (frame.elapsed != 0.0 || speed > 1e-3 || frame.number > 16u) past = clamp(past, max(mean - spread, lowest), min(mean + spread, highest));
    result = mix(past, current, max(mix(response, max(response, 0.2), speed), 1.0 / float(frame.number + 1u)));
  }
  vec4 color = vec4(storable(expand(result)), 1.0);
  imageStore(history_image, pixel, color);
  imageStore(scene_color_image, pixel, color);
}
