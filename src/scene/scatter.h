#pragma once

#include "scene/area.h"
#include "scene/placer.h"

namespace grotto {

constexpr int max_scatter_count = 1'000'000;

// A rule that places things at random, the same way on every load.
class Scatter {
 public:
  // `index` is its place among the scene's rules.
  Scatter(const Json& json, uint32_t index, ObjectReader& reader);

  // What a "count" may place at most, for the caller to reserve before any rule runs.
  double counted_objects() const { return count_ * largest_placement(); }
  // Returns the places that it chose, under the rule's name.
  PointSet run(Placer& placer, Ground& ground, Splines& splines, Inputs& inputs) const;

 private:
  Scatter(Fields fields, uint32_t index, ObjectReader& reader);
  void read_choices(Fields& fields, ObjectReader& reader);
  void read_limits(Fields& fields);
  void read_variation(Fields& fields);

  bool admits(const SurfaceQuery::Hit& hit) const;
  bool in_clump(vec2 point, Random& random) const;
  Transform pose(vec3 point, vec3 normal, Random& random) const;
  const Object* choose(Random& random) const;
  double largest_placement() const;

  Object contents_;
  std::vector<Object> choices_;
  std::vector<float> summed_weights_;
  std::string name_;
  uint32_t seed_ = 0;
  int count_ = 0;
  float density_ = 0;

  std::optional<Json> area_;
  std::vector<Json> avoid_;
  Footing footing_;
  // Each pair is a least and a greatest value.
  vec2 height_{-1e9F, 1e9F};
  vec2 slope_{0, 90};
  std::array<vec2, 4> paint_{vec2(0, 1), vec2(0, 1), vec2(0, 1), vec2(0, 1)};
  float spacing_ = 0;
  float clump_size_ = 4;
  float clump_amount_ = 0;

  std::optional<vec2> y_;
  vec2 scale_{1};
  vec2 stretch_{1};
  vec2 turn_{0, 360};
  vec2 tilt_{0};
  vec2 sink_{0};
  vec2 shade_{1};
  float align_ = 0;
  std::vector<vec3> tints_;
};

}  // namespace grotto
