uniform float intensity = 0.35;  // [0, 4] How much of the glow is added
uniform vec3 tint = vec3(1.0);   // [color] Multiplies the glow

void expose(vec2 uv, inout vec3 color) { color += textureLod(chain, uv, 0.0).rgb * tint * intensity; }
