uniform float threshold = 0.15;  // [0, 10] Glow above which a light flares

// The bloom's glow, blurred to about `pixels` of the screen, without its faint skirt.
vec3 source_at(vec2 uv, float pixels) {
  vec3 glow = textureLod(bloom_chain, uv, log2(max(0.5 * pixels, 1.0))).rgb;
  return uv == saturate(uv) ? glow * saturate(1.0 - threshold / max(luminance(glow), 1e-4)) : vec3(0.0);
}
