#include "tools/placed_objects.h"

#include <algorithm>

namespace grotto {
namespace {

constexpr float cell_metres = 4;

ivec2 cell_of(vec3 point) { return glm::floor(vec2(point.x, point.z) / cell_metres); }

}  // namespace

std::optional<PlacedObjects::Object> PlacedObjects::read(const JsonText& item) {
  // Looking inside the JsonText would keep every item split up for good.
  const Json json = Json::parse(item.text(), {});
  auto kind = json.find("prefab");
  if (!kind) kind = json.find("shape");
  if (!kind || !kind->is(Json::Kind::String) || json.find("name") || json.find("follow")) return {};
  const auto position = json.find("position");
  return Object{0, kind->string(), position ? vec3(position->vector(3)) : vec3(0),
                json.find("on").has_value()};
}

void PlacedObjects::follow(const Document& document) {
  const JsonText* found = document.find({0, {"objects"}});
  const JsonText list = found != nullptr && found->is_array() ? *found : JsonText("[]");
  if (list.is(list_)) return;
  const JsonText::Entries& old = list_.entries();
  const JsonText::Entries& now = list.entries();
  std::unordered_map<ItemId, const JsonText*> gone;
  for (const size_t index : old.unshared_with(now)) gone[old[index].id] = &old[index].value;
  std::vector<Object> come;
  for (const size_t index : now.unshared_with(old)) {
    const auto same = gone.find(now[index].id);
    if (same != gone.end() && same->second->is(now[index].value)) {
      gone.erase(same);
    } else if (auto object = read(now[index].value)) {
      come.emplace_back(std::move(*object)).id = now[index].id;
    }
  }
  for (const auto& item : gone) {
    if (const auto object = read(*item.second))
      std::erase_if(cells_[cell_of(object->position)],
                    [&](const Object& one) { return one.id == item.first; });
  }
  for (Object& object : come) cells_[cell_of(object.position)].push_back(std::move(object));
  list_ = list;
}

std::vector<const PlacedObjects::Object*> PlacedObjects::within(vec3 point, float reach) const {
  std::vector<const Object*> found;
  const ivec2 first = cell_of(point - reach);
  const ivec2 last = cell_of(point + reach);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const auto cell = cells_.find({x, z});
      if (cell == cells_.end()) continue;
      for (const Object& object : cell->second) {
        const vec3 apart = (object.position - point) * vec3(1, object.any_height ? 0 : 1, 1);
        if (glm::length(apart) < reach) found.push_back(&object);
      }
    }
  }
  return found;
}

}  // namespace grotto
