uniform int count = 150;     // [1, 16384, log] Trails
uniform int segments = 40;   // [2, 128] Billboards in a trail
uniform int spacing = 2;     // [1, 12] Simulation steps from one of its joints to the next
uniform float life = 4.0;    // [0.5, 20] Seconds that a trail lasts

struct Gust {
  vec3 position;
  int age;  // in steps
  vec3 velocity;
  uint seed;  // from its spawn number; 0 before the first
};

layout(std430) buffer gusts { Gust all_gusts[]; };

int life_steps() { return int(life / STEP_SECONDS); }
// Where a particle's nth recorded point is kept.
ivec2 trail_texel(int gust, int point) { return ivec2(point % (segments + 1), gust); }
