uniform float intensity = 1.0;  // [0, 10] Multiplies the whole flare
uniform float dirt = 0.5;       // [0, 20] How brightly the bloom lights the dirt
uniform sampler2D dirt_map;     // [smudges.glsl] Dirt on the lens; a square as wide as the picture

void expose(vec2 uv, inout vec3 color) {
  vec3 smudges = dirt * textureLod(dirt_map, uv * frame.size / frame.size.x, 0.0).rgb;
  // Dirt is far out of focus, so only the bloom's wide levels light it.
  vec3 glare = textureLod(bloom_chain, uv, max(log2(frame.size.y / 34.0), 0.0)).rgb;
  color += intensity * (textureLod(flare, uv, 0.0).rgb * (1.0 + smudges) + glare * smudges);
}
