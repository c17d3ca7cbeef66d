#include <algorithm>
#include <span>

#include "scene/builder.h"

namespace grotto {
namespace {

// Cuts a list back to where a run starts, so that what is added next takes that run's indices. Whatever is
// added is dropped again unless `keep` is called.
template <class Item>
class Gap {
 public:
  Gap(std::vector<Item>& list, size_t start, size_t end)
      : list_(list),
        start_(start == end ? list.size() : start),
        length_(end - start),
        rest_(std::move_iterator(list.begin() + start_), std::move_iterator(list.end())) {
    list_.erase(list_.begin() + start_, list_.end());
  }
  ~Gap() {
    list_.erase(list_.begin() + start_ + kept_, list_.end());
    list_.insert(list_.end(), std::move_iterator(rest_.begin() + kept_), std::move_iterator(rest_.end()));
  }
  Gap(const Gap&) = delete;
  Gap& operator=(const Gap&) = delete;

  std::span<const Item> before() const { return std::span(rest_).first(length_); }
  std::span<const Item> added() const { return std::span(list_).subspan(start_); }
  bool filled() const { return added().size() == length_; }
  void keep() { kept_ = length_; }

 private:
  std::vector<Item>& list_;
  size_t start_, length_, kept_ = 0;
  std::vector<Item> rest_;
};

template <class... Gaps>
bool keep_if_filled(Gaps&... gaps) {
  if (!(gaps.filled() && ...)) return false;
  (gaps.keep(), ...);
  return true;
}

bool same_kind(const Instance& a, const Instance& b) {
  return a.mesh == b.mesh && a.part == b.part && a.material == b.material;
}

// Seeds count the meshes placed so far, and must come out as a new build would give them.
void renumber(std::span<Instance> instances, uint32_t number, uint32_t last, uint32_t shift) {
  for (Instance& instance : instances) {
    while (hash(number) != instance.seed && number < last) ++number;
    instance.seed = hash(number + shift);
  }
}

bool only_fixed_between(Extent start, const Extent& end) {
  start.fixed = end.fixed;
  start.seeds = end.seeds;
  return start == end;
}

}  // namespace

// Runs `place` in the stead of `count` placements. Only the number of fixed instances may come out different.
bool Builder::place_over(size_t first, size_t count, const std::function<void()>& place, Patch& patch) {
  if (drawn_.empty()) {
    for (const Instance& instance : world_.fixed) drawn_.insert({instance.mesh, instance.material});
  }
  const Extent start = starts_[first];
  const Extent end = starts_[first + count];
  const size_t settings = world_.settings.all().size();
  Animation& animation = *world_.animation;
  std::vector<Instance> placed;
  {
    Gap fixed(world_.fixed, 0, 0);
    Gap moving(world_.moving, start.moving, end.moving);
    Gap pieces(animation.pieces, start.moving, end.moving);
    Gap nodes(animation.nodes, start.nodes, end.nodes);
    Gap actors(animation.actors, start.actors, end.actors);
    Gap lights(animation.lights, start.lights, end.lights);
    Gap live_lights(animation.live_lights, start.live_lights, end.live_lights);
    Gap carried(animation.carried, start.carried, end.carried);
    Gap breakables(world_.breakables, start.breakables, end.breakables);
    placer_.rewind(start, end);
    place();
    placer_.finish();
    const auto is_drawn = [&](const Instance& one) { return drawn_.contains({one.mesh, one.material}); };
    if (placer_.extent().items != end.items || world_.settings.all().size() != settings ||
        !std::ranges::all_of(fixed.added(), is_drawn) ||
        !std::ranges::equal(moving.added(), moving.before(), same_kind) ||
        !keep_if_filled(moving, pieces, nodes, actors, lights, live_lights, carried, breakables)) {
      return false;
    }
    patch.recast |=
        !std::ranges::equal(moving.added(), moving.before(), {}, &Instance::tint, &Instance::tint);
    // A wider spot may need more shadow maps.
    patch.inexact |= !std::ranges::equal(lights.added(), lights.before(), [](const Light& a, const Light& b) {
      return !a.shadows || a.angle == b.angle;
    });
    placed.assign(fixed.added().begin(), fixed.added().end());
  }
  for (const Instance& instance : placed) add_bounds(world_.bounds, world_, instance);
  const auto from = world_.fixed.begin() + start.fixed;
  const auto to = world_.fixed.begin() + end.fixed;
  if (std::ranges::equal(placed, std::span(from, to), same_kind)) {
    std::ranges::copy(placed, from);
    patch.first_fixed = std::min<size_t>(patch.first_fixed, placed.empty() ? SIZE_MAX : start.fixed);
    patch.end_fixed = std::max<size_t>(patch.end_fixed, placed.empty() ? 0 : end.fixed);
  } else {
    world_.fixed.insert(world_.fixed.erase(from, to), placed.begin(), placed.end());
    patch.first_fixed = std::min<size_t>(patch.first_fixed, start.fixed);
    patch.recast = true;
  }
  return true;
}

float Builder::lift_of(const Json& json) {
  Fields fields(json);
  const Footing footing = Footing::read(fields);
  if (!std::ranges::all_of(footing.objects, [&](const Json& name) { return ground_.has(name.string()); }))
    return 0;
  const auto hit = ground_.under(footing, fields.get_transform().position);
  return hit ? hit->height : 0;
}

bool Builder::place_again(size_t placement, const Json& json, Patch& patch) {
  if (placement >= names_.size())
    return place_over(
        placement, 1, [&] { placer_.place_light(LightSource(json)); }, patch);
  const Object object = reader_.read_top(json);
  patch.inexact |= placer_.forget(object.name);
  return place_over(
      placement, 1, [&] { placer_.place_top(object); }, patch);
}

bool Builder::replace_objects(size_t first, size_t count, const std::vector<Json>& objects, Patch& patch) {
  const Extent start = starts_[first];
  const Extent end = starts_[first + count];
  if (!only_fixed_between(start, end)) return false;
  for (const std::string& name : std::span(names_).subspan(first, count)) {
    if (placer_.forget(name) || origins().contains("objects." + name)) return false;
  }
  std::vector<Object> read;
  read.reserve(objects.size());
  for (const Json& json : objects) placer_.reserve(read.emplace_back(reader_.read_top(json)).size, json);
  std::vector<Extent> ends;
  std::vector<std::string> names;
  const uint32_t appended_from = world_.fixed.size();
  const auto place = [&] {
    for (const Object& object : read) {
      placer_.place_top(object);
      Extent& own = ends.emplace_back(start);
      own.fixed += world_.fixed.size() - appended_from;
      own.seeds = placer_.extent().seeds;
      names.push_back(object.name);
    }
  };
  if (!place_over(first, count, place, patch)) return false;

  // What follows shifts. The differences wrap round when they are negative.
  const Extent new_end = ends.empty() ? start : ends.back();
  const uint32_t more_fixed = new_end.fixed - end.fixed;
  const uint32_t more_seeds = new_end.seeds - end.seeds;
  renumber(std::span(world_.fixed).subspan(new_end.fixed), end.seeds, starts_.back().seeds, more_seeds);
  renumber(std::span(world_.moving).subspan(end.moving), end.seeds, starts_.back().seeds, more_seeds);
  patch.recast |= more_seeds != 0;
  for (Extent& later : std::span(starts_).subspan(first + count + 1)) {
    later.fixed += more_fixed;
    later.seeds += more_seeds;
  }
  const auto after_first = starts_.begin() + first + 1;
  starts_.insert(starts_.erase(after_first, after_first + count), ends.begin(), ends.end());
  names_.insert(names_.erase(names_.begin() + first, names_.begin() + first + count), names.begin(),
                names.end());
  return true;
}

}  // namespace grotto
