// The buffers that the renderer fills. C++ compiles this file too, so it keeps to what both languages share,
// and every vec3 is followed by one four-byte member.

const uint max_actor_count = 64u;
const uint sun_cascade_count = 3u;
const uint max_local_shadow_views = 48u;
const uint max_lod_count = 6u;
const uint curve_samples = 32u;
const uint material_tile_side = 16u;
const uint software_column_height = 16u;
const uint max_material_programs = 1024u;
const uint cull_group_size = 128u;
const uint never_culled = 15u;  // in place of an instance's level of detail
const uint id_block_size = 256u;  // triangles

// What a view chooses instances by.
const uint flag_opaque = 1u;
const uint flag_alpha = 2u;
const uint flag_additive = 4u;
const uint flag_casts_shadow = 8u;
const uint flag_animated = 16u;  // its material moves or clips it, so its shadow cannot be cached
const uint flag_moving = 32u;
const uint flag_emitted = 64u;
const uint flag_two_sided = 128u;

// Fixed binding points. Effects' own resources are bound from the `first_free` ones up.
#define BLOCK_FRAME 0
#define BLOCK_VIEW 1
#define BLOCK_SHADOWS 2
#define UNIT_RECORDS 0
#define UNIT_VERTICES 1
#define UNIT_TRIANGLES 2
#define UNIT_INSTANCES 3
#define UNIT_ID_BLOCKS 4
#define UNIT_LIGHTS 5
#define UNIT_SUN_SHADOWS 6    // cached, then moving
#define UNIT_LOCAL_SHADOWS 8  // cached, then moving
#define UNIT_VIEWED 10
#define UNIT_FIRST_FREE 11
#define STORAGE_INSTANCES 0
#define STORAGE_TOTALS 1
#define STORAGE_PIECES 2
#define STORAGE_COMMANDS 3
#define STORAGE_CHOICES 4
#define STORAGE_VISIBLE 5
#define STORAGE_DRAWS 6
#define STORAGE_DRAW_COUNTS 7
#define STORAGE_TILE_COUNTS 8
#define STORAGE_TILES 9
#define STORAGE_NEARNESS 10
#define STORAGE_ID_BLOCKS 11
#define STORAGE_FIRST_FREE 12

struct Filter {
  uint all_flags;
  uint any_flags;  // 0 asks for none
  uint no_flags;
  uint any_tags;   // 0 asks for none
  uint no_tags;
  uint unused0;
  uint unused1;
  uint unused2;
};

// Depth runs from 1 at the near plane to 0 at the far one.
struct View {
  mat4 to_clip;
  vec4 planes[6];
  vec3 position;
  float near;
  vec3 forward;
  float lod_error;  // in pixels
  vec3 right;
  float pixels_per_metre;  // at a depth of 1 m in a perspective view
  vec3 up;
  uint perspective;
  Filter chosen;
};

// Whole seconds and their fraction, since one float would step visibly after a day.
struct Clock {
  uint whole;
  float fraction;
};

struct ActorData {
  vec3 position;
  float radius;
  vec3 velocity;
  uint tags;
  vec3 forward;
  float travelled;
  vec3 gaze;
  float unused;
};

struct Frame {
  View camera;
  mat4 steady_to_clip;    // without jitter
  mat4 previous_to_clip;  // of the last frame, without jitter
  vec2 size;              // in pixels
  vec2 jitter;            // in pixels
  vec2 lens;              // tangents of half the field of view
  uint number;            // frames since history was last dropped; 0 has none
  uint step;              // the last simulation step, or the running one
  uint whole_seconds;
  float fraction;
  float elapsed;     // seconds of scene time since the last frame
  float since_step;  // seconds by which the frame is ahead of the simulation
  vec3 sun_direction;  // toward the sun
  uint light_count;
  vec3 click_origin;
  uint click_step;  // the step that first sees the last click
  vec3 click_direction;
  uint actor_count;
  vec3 scene_min;
  uint fixed_instances;
  vec3 scene_max;
  uint placed_instances;  // fixed and moving; emitted ones follow
  uint instance_capacity;
  uint command_count;
  uint group_count;
  uint unused;
};

struct Shadows {
  mat4 sun_to_clip[sun_cascade_count];
  vec4 sun_cascades[sun_cascade_count];  // reach from the camera, metres a texel, and the cached map's scroll
  mat4 local_to_clip[max_local_shadow_views];
};

struct PackedLight {
  vec3 position;
  float range;
  vec3 color;
  float radius;
  vec3 direction;
  float cos_outer;
  float cos_inner;
  float haze;
  int first_shadow;  // -1 for none
  float shadow_texel;  // metres a texel, at 1 m; negative for a cube of six views
};

struct PackedVertex {
  vec3 position;
  uint normal;  // octahedral
  vec2 uv;
  uint color;
  uint paint;
};

struct PackedInstance {
  vec3 position;
  uint piece;  // and, in the top four bits, one more than a level of detail to insist on
  vec3 scale;
  uint tint;  // half of each channel's value, square-rooted; alpha is the fade
  uvec2 rotation;
  uvec2 previous_rotation;
  uvec2 movement;  // since the last frame, as half floats
  uint material;   // where its record starts
  uint seed;
};

// A part of a mesh, as one program draws it.
struct Piece {
  vec3 center;
  uint first_command;  // one for each level of detail
  vec3 half_size;
  uint lod_count;
  float lod_errors[max_lod_count];
  uint unused0;
  uint unused1;
};

struct Command {
  uint index_count;
  uint first_index;
  uint group;
  uint group_first;  // the group's first command
  uint instances;    // counted, then reset, by each culling
  uint first_visible;
};

struct Draw {
  uint index_count;
  uint instance_count;
  uint first_index;
  uint base_vertex;
  uint base_instance;
};

struct Totals {
  uint groups_x;  // the dispatch that covers every instance
  uint groups_y;
  uint groups_z;
  uint instances;
  uint visible;
  uint triangles;
  uint id_blocks;
};
