uniform int levels = 7;  // [1, 10] Halvings of the picture; each doubles the glow's reach

// Blurs a level at a texel of the one being written, with four bilinear taps `reach` of its texels out.
vec3 tent(ivec2 texel, int level, float reach) {
  vec2 uv = (vec2(texel) + 0.5) / vec2(imageSize(chain_image));
  vec2 tap = reach / vec2(textureSize(chain, level));
  float lod = float(level);
  return 0.25 * (textureLod(chain, uv + tap, lod).rgb + textureLod(chain, uv + vec2(tap.x, -tap.y), lod).rgb +
                 textureLod(chain, uv - tap, lod).rgb + textureLod(chain, uv - vec2(tap.x, -tap.y), lod).rgb);
}
