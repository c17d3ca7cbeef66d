in vec2 corner;
flat in vec3 light;
layout(location = 0) out vec4 added;

void main() {
  float clear_of_hud = 1.0 - texelFetch(mask, ivec2(gl_FragCoord.xy), 0).r;
  added = vec4(light * square(saturate(1.0 - dot(corner, corner))) * clear_of_hud, 0.0);
}
