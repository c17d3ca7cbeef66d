struct StarSprite {
  vec2 center;   // in pixels
  float spread;  // the standard deviation of its spot, in pixels
  float rays;    // half the length of its cross, in pixels
  vec4 light;
};

layout(std430) buffer visible {
  uint sprite_corners, sprite_count, sprite_unused[6];
  StarSprite sprites[];
};
