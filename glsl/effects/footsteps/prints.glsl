uniform int capacity = 512;  // [2, 16384, log] Prints kept; each new one replaces the oldest
uniform float life = 20.0;   // [0.5, 600, log] Seconds until a print is gone
uniform float size = 0.32;   // [0.05, 1.5] Length of a print in metres

struct Footprint {
  vec3 position;
  int made;  // the simulation step
  vec2 forward;
  float side;  // 1 for a left foot, -1 for a right
  uint number;  // counts from 1; 0 is an empty place
};

layout(std430) buffer ring {
  uint prints_made, prints_started, prints_unused[2];
  int last_footfall[max_actor_count];
  Footprint footprints[];
};

// The numbers of the newest and the next newest print in each cell.
layout(std430) buffer grid { uint print_cells[]; };

// The grid wraps round, so it serves a world of any size.
ivec2 cell_of(vec2 ground) { return ivec2(floor(ground / (0.5 * size))); }
int cell_start(ivec2 cell) { return 2 * ((cell.x & 255) + 256 * (cell.y & 255)); }

uint ring_place(uint number) { return (number - 1u) % uint(capacity); }

// From 1 when it is made to 0 at the end of its life.
float freshness(Footprint print) { return ramp(life, 0.0, float(int(frame.step) - print.made) * STEP_SECONDS); }
