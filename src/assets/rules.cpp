#include "assets/rules.h"

#include <algorithm>

namespace grotto {
namespace {

// Two numbers for an edge, four for a band, or none.
std::vector<float> read_ramp(Fields& fields, const Key& key) {
  const auto json = fields.take(key.holding("vec2 | vec4"));
  if (!json) return {};
  const int length = json->is(Json::Kind::Array) && json->items().size() == 4 ? 4 : 2;
  const vec4 numbers = json->vector(length);
  return {&numbers.x, &numbers.x + length};
}

}  // namespace

Paint read_paint(Fields& fields) {
  const auto json =
      fields.take({"paint", "Data for effects; blue is the sway weight", "vec3 | vec4 | paint", share_range});
  if (!json) return {};
  if (json->is(Json::Kind::Array))
    return {json->vector(json->items().size() == 3 ? 3 : 4, share_range), vec4(1)};
  Fields channels(*json, "paint");
  Paint paint;
  for (int i = 0; i < 4; ++i)
    paint.given[i] =
        channels.get({std::string(1, "rgba"[i]), "One channel"}, paint.value[i], share_range) ? 1 : 0;
  channels.finish();
  return paint;
}

void Coat::apply(Vertex& vertex, float weight) const {
  vertex.color = glm::mix(vertex.color, color.value_or(vertex.color) * tint, weight);
  vertex.paint = paint.over(vertex.paint, weight);
}

Coat read_coat(Fields& fields) {
  Coat coat{.paint = read_paint(fields)};
  if (vec3 color; fields.get_color({"color", "Replaces the colour"}, color)) coat.color = color;
  fields.get_color({"tint", "Multiplies the colour"}, coat.tint);
  return coat;
}

float ease(float from, float to, float value) {
  return from == to ? glm::step(from, value) : glm::smoothstep(0.0F, 1.0F, (value - from) / (to - from));
}

Mask::Mask(Fields& fields, uint32_t seed, const ShapeLookup& lookup)
    : line_(read_polyline(fields, lookup)),
      wobble_(read_noise(fields, {"wobble", "Noise added to what the ramps measure"}, seed)) {
  const std::array<Key, MeasureCount> keys{
      {{"x", "A ramp over X"},
       {"y", "A ramp over Y"},
       {"z", "A ramp over Z"},
       {"up", "A ramp over the normal's Y: 1 on top, 0 on a wall"},
       {"radial", "A ramp over the level distance from the centre or line"},
       {"distance", "A ramp over the distance from the centre or line"}}};
  std::ranges::transform(keys, ramps_.begin(), [&](const Key& key) { return read_ramp(fields, key); });
  if (line_ && ramps_[Distance].empty() && ramps_[Radial].empty()) {
    fields.json().fail(R"(a line needs "distance" or "radial" to say how far it reaches)");
  }
  fields.get({"center", R"(What "distance" and "radial" are measured from)"}, center_);
  fields.get({"amount", "A constant weight"}, amount_, share_range);
  if (const auto json = fields.take({"patches", "Limits it to patches of noise", "patches"})) {
    Fields patches(*json, "patches");
    patches_ = read_noise(patches, seed + 1);
    patches_.amount = 1;
    patches.get({"cover", "The share that the patches cover"}, cover_, share_range);
    patches.get({"softness", "Of their edges"}, softness_, share_range);
    patches.finish();
  }
}

Mask Mask::where(Fields& parent, uint32_t seed, const ShapeLookup& lookup) {
  const auto json = parent.take({"where", "A mask that weights it", "mask"});
  if (!json) return {};
  Fields fields(*json, "mask");
  Mask mask(fields, hash(seed), lookup);
  fields.finish();
  return mask;
}

float Mask::measure(Measure which, vec3 position, vec3 normal) const {
  if (which <= Z) return position[which];
  if (which == Up) return normal.y;
  const vec3 axes(1, which == Radial ? 0 : 1, 1);
  return line_ ? line_->nearest(position, axes).distance : glm::length((position - center_) * axes);
}

float Mask::at(vec3 position, vec3 normal) const {
  float weight = amount_;
  const float wobble = wobble_.at(position);
  for (int i = 0; i < MeasureCount && weight > 0; ++i) {
    const std::vector<float>& ramp = ramps_[i];
    if (ramp.empty()) continue;
    const float value = measure(static_cast<Measure>(i), position, normal) + wobble;
    weight *= ease(ramp[0], ramp[1], value) * (ramp.size() == 4 ? 1 - ease(ramp[2], ramp[3], value) : 1);
  }
  if (weight == 0 || patches_.amount == 0) return weight;
  const float edge = 0.5F - cover_;  // nearly all of the noise lies within 0.5 of zero
  return weight * ease(edge - softness_ / 2, edge + softness_ / 2, patches_.at(position));
}

void apply_rules(Node& node, Geometry& geometry) {
  uint32_t seed = hash(node.style.seed);
  for (const Json& json : one_or_many(node.fields.take({"rules", "Colour and paint it by place", "rule+"}))) {
    Fields fields(json, "rule");
    const Coat coat = read_coat(fields);
    const Mask mask(fields, seed = hash(seed), node.build.lookup);
    fields.finish();
    for (Vertex& vertex : geometry.vertices) coat.apply(vertex, mask.at(vertex.position, vertex.normal));
  }
}

}  // namespace grotto
