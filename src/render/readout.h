#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/math.h"

namespace grotto {

struct PassTime {
  std::string name;  // "EFFECT.PASS"
  std::string stage;
  double ms = 0;
};

// One finished frame's passes, in the order run. Their times add up to the frame's time on the GPU.
struct FrameTimes {
  uint64_t frame = 0;  // counts Session::draw calls
  std::vector<PassTime> passes;
};

struct FrameCounts {
  uint64_t triangles = 0;  // of the scene's meshes, in all views
  int draws = 0;
  int dispatches = 0;
};

struct BufferInfo {
  std::string name;
  std::string doc;
  std::string format;  // "buffer" for a storage buffer
  ivec3 size{1};
  int levels = 1;
  size_t bytes = 0;
};

// Which intermediate buffer to show in place of the picture.
struct BufferView {
  std::string name;  // empty shows the picture
  int level = 0;
  int layer = 0;
  float gain = 1;
  std::string show;  // a GLSL expression of `texel`, in place of the resource's own "view"
};

// A texture's values, bottom row first. Missing channels read (0, 0, 0, 1).
struct Texels {
  ivec3 size{0};
  std::vector<vec4> values;

  const vec4& at(int x, int y, int z = 0) const { return values[(size_t(z) * size.y + y) * size.x + x]; }
};

}  // namespace grotto
