uniform float threshold = 0.15;  // [0, 10] Glow above which a light flares

// Bright light, blurred to about `pixels` of the screen. Each level of the bloom holds the wider ones too, which
// would smear the flare, so they are taken off.
vec3 source_at(vec2 uv, float pixels) {
  float lod = log2(max(0.5 * pixels, 1.0));
  vec3 glow = max(textureLod(bloom_chain, uv, lod).rgb - bloom_spread * textureLod(bloom_chain, uv, lod + 1.0).rgb, 0.0);
  return uv == saturate(uv) ? glow * saturate(1.0 - threshold / max(luminance(glow), 1e-4)) : vec3(0.0);
}
