// Every shader starts with this file.
#include "software.glsl"

layout(std140, binding = BLOCK_FRAME) uniform GrottoFrame { Frame frame; ActorData actors[max_actor_count]; };
// The camera of a "scene" pass.
layout(std140, binding = BLOCK_VIEW) uniform GrottoView { View view; };
layout(binding = UNIT_RECORDS) uniform usamplerBuffer grotto_records;
// Which run of a repeated pass this is, and how many there are.
layout(location = 1) uniform int pass_index;
layout(location = 2) uniform int pass_count;
#if SOFTWARE
Frame frame_pinned = pinned(frame);
#define frame frame_pinned
#endif

// These parameter types are places among the records, which lib/records.glsl reads.
#define Curve int
#define Gradient int
#define Points int
#define Model int
// Where it last fired, and when. See event_age().
#define Event vec4

#define by_quality(low, medium, high) (QUALITY == 0 ? (low) : QUALITY == 1 ? (medium) : (high))
// A thread's number in a pass with one-dimensional "threads", however many there are.
#define thread_index() (gl_GlobalInvocationID.x + gl_WorkGroupID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x)

const float PI = 3.14159265;
const float TAU = 6.28318531;
const float STEP_SECONDS = 1.0 / 60.0;
// scene_depth where nothing was drawn.
const float SKY_DEPTH = 50000.0;

uvec4 record(int at) { return texelFetch(grotto_records, at); }

// Its tags, stacked effects, flags and surface program. use_material() sets it.
uvec4 current_material = uvec4(0u);
bool material_stacks(ivec2 effect_in_record) { return (current_material.y & uint(effect_in_record.y)) != 0u; }
bool material_has_tag(int tag) { return (current_material.x & uint(tag)) != 0u; }

// Vertex hooks run a second time with this set back by a frame, which gives their motion vectors.
Clock scene_clock = Clock(pinned(frame.whole_seconds), frame.fraction);

// Coarse after hours: for anything that repeats, use phase() or wave().
float seconds() { return float(scene_clock.whole) + scene_clock.fraction; }

// fract(seconds() * hertz), exact at any age, since whole seconds wrap in 32-bit fixed point.
float phase(float hertz) {
  uint turn = uint(fract(hertz) * 16777216.0) << 8;
  return fract(float(turn * scene_clock.whole) / 4294967296.0 + hertz * scene_clock.fraction);
}
vec2 phase(vec2 hertz) { return vec2(phase(hertz.x), phase(hertz.y)); }
vec3 phase(vec3 hertz) { return vec3(phase(hertz.xy), phase(hertz.z)); }
// A sine of the scene's time. `offset` is in turns.
float wave(float hertz, float offset) { return sin(TAU * (phase(hertz) + offset)); }
// Seconds since an event fired; huge if it never has.
float event_age(Event event) {
  precise float age = (float(scene_clock.whole) - event.w) + scene_clock.fraction;
  return age < -1e-3 ? 1e9 : max(age, 0.0);
}

#define saturate(x) clamp(x, 0.0, 1.0)
float square(float x) { return x * x; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }
// smoothstep that is defined for equal and reversed edges, which sliders reach.
float ramp(float from, float to, float x) {
  float span = to - from;
  float t = saturate((x - from) / (abs(span) < 1e-6 ? 1e-6 : span));
  return t * t * (3.0 - 2.0 * t);
}
vec2 safe_normalize(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }
vec3 safe_normalize(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }
