#include "scene/scatter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "assets/noise.h"

namespace grotto {
namespace {

// With a "count", places that the limits refuse are tried again, up to this many in all.
int tries_for(int count) { return std::min(1000 + 100 * count, 4 * max_scatter_count); }

// One number, or [least, greatest].
bool get_span(Fields& fields, const Key& key, vec2& span, Range range = {}) {
  const auto json = fields.take(key.holding("number | vec2", range));
  if (!json) return false;
  span = json->is(Json::Kind::Number) ? vec2(static_cast<float>(json->number(range)))
                                      : vec2(json->vector(2, range));
  if (span.x > span.y) json->fail("expected [least, greatest]");
  return true;
}

// [least, greatest], or the greatest alone.
void get_limits(Fields& fields, const Key& key, vec2& limits, Range range = {}) {
  const float least = limits.x;
  if (get_span(fields, key, limits, range) && limits.x == limits.y) limits.x = least;
}

bool within(float value, vec2 limits) { return value >= limits.x && value <= limits.y; }
float pick(vec2 span, Random& random) { return random.between(span.x, span.y); }

vec3 pick_tint(const std::vector<vec3>& tints, Random& random) {
  if (tints.empty()) return vec3(1);
  const float at = random.unit() * static_cast<float>(tints.size() - 1);
  const auto before = static_cast<size_t>(at);
  return glm::mix(tints[before], tints[std::min(before + 1, tints.size() - 1)], glm::fract(at));
}

}  // namespace

Scatter::Scatter(const Json& json, uint32_t index, ObjectReader& reader)
    : Scatter(Fields(json, "scatter"), index, reader) {}

Scatter::Scatter(Fields fields, uint32_t index, ObjectReader& reader)
    : contents_(reader.read_contents(fields)), name_(read_name(fields)), seed_(name_.empty() ? index : 0) {
  for (const unsigned char letter : name_) seed_ = hash(seed_ + letter);
  if (int seed = 0; fields.get({"seed", "Picks another arrangement"}, seed)) seed_ = seed;
  const bool counted = fields.get({"count", "How many to place"}, count_, {0, max_scatter_count});
  const bool dense =
      fields.get({"density", "Tries to a square metre, instead of a count"}, density_, {0, 1e6});
  read_choices(fields, reader);
  read_limits(fields);
  read_variation(fields);
  fields.finish();
  if (counted == dense) fields.json().fail(R"(a scatter rule needs either a "count" or a "density")");
  if (!area_ && footing_.objects.empty())
    fields.json().fail(R"(a scatter rule needs an "area", or something to be "on")");
}

void Scatter::read_choices(Fields& fields, ObjectReader& reader) {
  for (const Json& json :
       fields.items({"choices", "Shapes, prefabs or objects to pick from", "string | scatter_choice"})) {
    float weight = 1;
    if (json.is(Json::Kind::String)) {
      choices_.push_back(reader.read_model(json));
    } else {
      Fields choice(json, "scatter_choice");
      choices_.push_back(reader.read(choice));
      choice.get({"weight", "How often it is picked"}, weight, {0, 1e6});
      choice.finish();
    }
    summed_weights_.push_back(weight + (summed_weights_.empty() ? 0 : summed_weights_.back()));
  }
}

void Scatter::read_limits(Fields& fields) {
  area_ = fields.take({"area", "Where to place them", "area"});
  avoid_ = one_or_many(fields.take({"avoid", "Where to place none", "area+"}));
  footing_ = Footing::read(fields);
  get_limits(fields, {"height", "Limits on the surface's height"}, height_);
  get_limits(fields, {"slope", "Limits on the surface's degrees from level"}, slope_, {0, 90});
  fields.get({"spacing", "The least distance between places"}, spacing_, {0, 1e6});
  if (const auto json = fields.take({"paint", "Limits on the surface's paint", "paint_limits"})) {
    Fields paint(*json, "paint_limits");
    const std::array channels{"r", "g", "b", "a"};
    for (size_t i = 0; i < channels.size(); ++i)
      get_limits(paint, {channels[i], "Limits on one channel"}, paint_[i], {0, 1});
    paint.finish();
  }
  if (const auto json = fields.take({"clump", "Gathers them in patches", "clump"})) {
    Fields clump(*json, "clump");
    clump_amount_ = 1;
    clump.get({"size", "Of a patch"}, clump_size_, {0.001, 1e6});
    clump.get({"amount", "1 leaves bare ground between patches"}, clump_amount_, {0, 1});
    clump.finish();
  }
}

void Scatter::read_variation(Fields& fields) {
  if (vec2 y; get_span(fields, {"y", "A height to use instead of the surface's"}, y)) y_ = y;
  get_span(fields, {"scale", "A span of sizes"}, scale_, {0, 1e6});
  get_span(fields, {"stretch", "A span of heights, on top of the scale"}, stretch_, {0, 1e6});
  get_span(fields, {"turn", "A span of degrees about Y"}, turn_);
  get_limits(fields, {"tilt", "Limits on a random lean"}, tilt_, {0, 180});
  get_span(fields, {"sink", "A span of metres into the ground"}, sink_);
  get_span(fields, {"shade", "A span of brightness"}, shade_, {0, 2});
  fields.get({"align", "1 stands them square to the surface"}, align_, {0, 1});
  for (const Json& tint : fields.items({"tints", "Each place gets a blend of two neighbours", "color"}))
    tints_.emplace_back(tint.color());
}

bool Scatter::admits(const SurfaceQuery::Hit& hit) const {
  for (int i = 0; i < 4; ++i) {
    if (!within(std::clamp(hit.paint[i], 0.0F, 1.0F), paint_[i])) return false;
  }
  return within(hit.height, height_) &&
         within(glm::degrees(std::acos(std::clamp(hit.normal.y, 0.0F, 1.0F))), slope_);
}

bool Scatter::in_clump(vec2 point, Random& random) const {
  if (clump_amount_ == 0) return true;
  const Noise noise{.size = vec3(clump_size_), .amount = 1, .octaves = 2, .seed = seed_};
  const float patch = glm::smoothstep(0.0F, 0.15F, noise.at({point.x, 0, point.y}));
  return random.unit() < glm::mix(1.0F, patch, clump_amount_);
}

Transform Scatter::pose(vec3 point, vec3 normal, Random& random) const {
  const vec3 up(0, 1, 0);
  const float scale = pick(scale_, random);
  const float stretch = pick(stretch_, random);
  const quat turn = glm::angleAxis(glm::radians(pick(turn_, random)), up);
  const float heading = random.between(0, glm::two_pi<float>());
  const quat tilt =
      glm::angleAxis(glm::radians(pick(tilt_, random)), vec3(std::cos(heading), 0, std::sin(heading)));
  const quat lean(up, normalize(glm::mix(up, normal, align_)));
  return {point - up * (pick(sink_, random) * scale), lean * tilt * turn, scale * vec3(1, stretch, 1)};
}

const Object* Scatter::choose(Random& random) const {
  if (choices_.empty()) return nullptr;
  const size_t index = std::ranges::upper_bound(summed_weights_, random.unit() * summed_weights_.back()) -
                       summed_weights_.begin();
  return index < choices_.size() ? &choices_[index] : nullptr;
}

double Scatter::largest_placement() const {
  double largest = 0;
  for (const Object& choice : choices_) largest = std::max(largest, choice.size);
  return std::max(contents_.size - 1 + largest, contents_.size);
}

PointSet Scatter::run(Placer& placer, Ground& ground, Splines& splines, Inputs& inputs) const {
  const Json& json = contents_.json;
  const Area area = area_ ? Area(*area_, splines) : Area(ground.bounds(footing_));
  std::vector<Area> avoided;
  avoided.reserve(avoid_.size());
  for (const Json& avoid : avoid_) avoided.emplace_back(avoid, splines);
  const double wanted = count_ + (density_ > 0 ? std::round(double{density_} * area.square_metres()) : 0);
  if (wanted > max_scatter_count) {
    json.fail(fmt::format("this density asks for {:.0f} places, and a rule may have up to {}", wanted,
                          max_scatter_count));
  }
  placer.reserve((wanted - count_) * largest_placement(), json);

  PointSet places{name_};
  PointGrid taken(spacing_);
  const int tries = count_ > 0 ? tries_for(count_) : static_cast<int>(wanted);
  for (int i = 0; i < tries && static_cast<double>(places.points.size()) < wanted; ++i) {
    // Each try has its own numbers, so that changing a limit leaves the other places as they were.
    Random random(hash(seed_) + i);
    vec3 point = area.pick(random);
    const auto holds_point = [&](const Area& other) { return other.contains(flat(point)); };
    if (!in_clump(flat(point), random) || std::ranges::any_of(avoided, holds_point)) continue;
    const auto hit = footing_.objects.empty() ? SurfaceQuery::Hit{point.y} : ground.under(footing_, point);
    if (!hit || !admits(*hit) || taken.any_near(flat(point))) continue;
    taken.add(flat(point));
    point.y = y_ ? pick(*y_, random) : hit->height;
    const Transform transform = pose(point, hit->normal, random);
    const float shade = pick(shade_, random);
    const vec3 tint = pick_tint(tints_, random) * shade;
    placer.place_scattered(contents_, choose(random), transform, tint);
    places.points.push_back(transform.position);
  }
  if (std::ssize(places.points) < count_) {
    inputs.warn(json.place(),
                fmt::format("the limits leave room for only {} of {}", places.points.size(), count_));
  }
  return places;
}

}  // namespace grotto
