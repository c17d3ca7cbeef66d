#include "edit/world_patch.h"

#include <unordered_map>

#include "edit/picking.h"
#include "scene/builder.h"

namespace grotto {
namespace {

using Entries = JsonText::Entries;

// Each run shifts every later instance, so past this many a new build is quicker.
constexpr size_t max_runs = 64;

struct Run {
  size_t first = 0, count = 0;
};

// How a list became another. Removals count in the old list, and the rest in the new one.
struct Differences {
  std::vector<Run> removed, inserted;
  std::vector<std::pair<const JsonText*, size_t>> changed;  // the old value, and its new index
};

void add_to_runs(std::vector<Run>& runs, size_t index) {
  if (runs.empty() || runs.back().first + runs.back().count != index) runs.push_back({index});
  ++runs.back().count;
}

Differences compare(const Entries& old, const Entries& now) {
  const std::vector<size_t> suspects = old.unshared_with(now);
  std::unordered_map<ItemId, const JsonText*> missing;
  for (const size_t index : suspects) missing[old[index].id] = &old[index].value;
  Differences differences;
  for (const size_t index : now.unshared_with(old)) {
    const auto was = missing.extract(now[index].id);
    if (!was) add_to_runs(differences.inserted, index);
    if (was && !was.mapped()->is(now[index].value)) differences.changed.emplace_back(was.mapped(), index);
  }
  for (const size_t index : suspects) {
    if (missing.contains(old[index].id)) add_to_runs(differences.removed, index);
  }
  return differences;
}

bool same_but_for(const JsonText& a, const JsonText& b, std::initializer_list<std::string_view> keys) {
  const auto all_in = [&](const JsonText& one, const JsonText& other) {
    return one.entries().find([&](const JsonText::Entry& entry) {
      if (std::ranges::find(keys, entry.key) != keys.end()) return false;
      const JsonText* match = other.find({entry.key});
      return match == nullptr || *match != entry.value;
    }) == one.entries().size();
  };
  return a.is_object() && b.is_object() && all_in(a, b) && all_in(b, a);
}

// False unless two objects have the same keys, and `patch` takes each member that differs.
template <class Patcher>
bool each_changed(const JsonText& old, const JsonText& now, Patcher patch) {
  if (!old.is_object() || !now.is_object() || old.entries().size() != now.entries().size()) return false;
  return now.entries().find([&](const JsonText::Entry& member) {
    const JsonText* was = old.find({member.key});
    return was == nullptr || (*was != member.value && !patch(member.key, *was, member.value));
  }) == now.entries().size();
}

class FilePatcher {
 public:
  FilePatcher(Builder& builder, const Document& document, size_t file, Patch& patch)
      : builder_(builder), document_(document), file_(file), patch_(patch) {}

  bool objects(const JsonText& old_root) {
    const auto differences = differences_in(old_root, "objects");
    if (!differences || differences->removed.size() + differences->inserted.size() > max_runs) return false;
    const size_t start = placement_of(document_, {file_, {"objects", 0}});
    for (size_t i = differences->removed.size(); i-- > 0;) {
      const Run run = differences->removed[i];
      if (!builder_.replace_objects(start + run.first, run.count, {}, patch_)) return false;
    }
    for (const Run run : differences->inserted) {
      if (!builder_.replace_objects(start + run.first, 0, read("objects", run), patch_)) return false;
    }
    return std::ranges::all_of(differences->changed, [&](const auto& change) {
      const auto [old, index] = change;
      const JsonText& now = *document_.find({file_, {"objects", index}});
      const std::vector<Json> json = read("objects", {index, 1});
      if (same_but_for(*old, now, {"position", "rotation", "scale", "tint"}))
        return builder_.place_again(start + index, json[0], patch_);
      return same_but_for(*old, now,
                          {"position", "rotation", "scale", "tint", "material", "shape", "prefab"}) &&
             builder_.replace_objects(start + index, 1, json, patch_);
    });
  }

  bool lights(const JsonText& old_root) {
    const auto differences = differences_in(old_root, "lights");
    if (!differences || !differences->removed.empty() || !differences->inserted.empty()) return false;
    return std::ranges::all_of(differences->changed, [&](const auto& change) {
      const Address light{file_, {"lights", change.second}};
      return same_but_for(*change.first, *document_.find(light),
                          {"position", "direction", "target", "color", "intensity", "range", "radius",
                           "softness", "haze", "flicker", "flicker_rate", "angle"}) &&
             builder_.place_again(placement_of(document_, light), read("lights", {change.second, 1})[0],
                                  patch_);
    });
  }

  // Only in the scene's own file, whose items come last.
  bool effects(const JsonText& old_root) {
    const JsonText* old = old_root.find({"effects"});
    const JsonText* now = document_.find({file_, {"effects"}});
    if (old == nullptr || now == nullptr) return old == now;
    if (old->is(*now)) return true;
    return file_ == 0 &&
           each_changed(*old, *now, [&](const std::string& effect, const JsonText& was, const JsonText& is) {
             return each_changed(
                 was, is, [&](const std::string& list, const JsonText& old_items, const JsonText& items) {
                   return list_items(builder_.library().at(effect), list, old_items, items);
                 });
           });
  }

 private:
  // Items that were added at the end or changed. A list that has lost any is built again.
  bool list_items(const Effect& effect, const std::string& name, const JsonText& old, const JsonText& now) {
    const ParamList* list = effect.find_list(name);
    if (list == nullptr || !old.is_array() || !now.is_array()) return false;
    const size_t count = old.entries().size();
    const Differences differences = compare(old.entries(), now.entries());
    if (!differences.removed.empty()) return false;
    std::map<size_t, Json> items;
    const auto take = [&](size_t index) {
      if (const auto json = document_.read({file_, {"effects", effect.name, name, index}}))
        items.emplace(index, *json);
    };
    for (const Run run : differences.inserted) {
      if (run.first < count) return false;
      for (size_t index = run.first; index < run.first + run.count; ++index) take(index);
    }
    for (const auto& [was, index] : differences.changed) {
      if (!was->is_object()) return false;
      take(index);
    }
    patch_.items = true;
    return builder_.change_items(effect, *list, count, items);
  }

  std::optional<Differences> differences_in(const JsonText& old_root, const char* list) const {
    static const JsonText none("[]");
    const JsonText* old = old_root.find({list});
    const JsonText* now = document_.find({file_, {list}});
    if (now != nullptr && !now->is_array()) return {};
    return compare((old != nullptr ? *old : none).entries(), (now != nullptr ? *now : none).entries());
  }

  std::vector<Json> read(const char* list, Run run) const {
    std::vector<Json> items;
    for (size_t i = run.first; i < run.first + run.count; ++i) {
      if (const auto json = document_.read({file_, {list, i}})) items.push_back(*json);
    }
    return items;
  }

  Builder& builder_;
  const Document& document_;
  size_t file_;
  Patch& patch_;
};

}  // namespace

std::optional<Patch> patch_world(World& world, const Document::Snapshot& shown, const Document& document) {
  std::vector<size_t> changed;
  Patch patch{.placements = false};
  for (const size_t file : document.order()) {
    const Document::File& now = document.file(file);
    if (shown[file].rewrites != now.rewrites) return {};
    if (shown[file].root.is(now.root)) continue;
    if (!same_but_for(shown[file].root, now.root, {"objects", "lights", "effects"}) ||
        world.file->hides(now.path))
      return {};
    patch.placements |= !same_but_for(shown[file].root, now.root, {"effects"});
    changed.push_back(file);
  }
  const auto patch_each = [&](auto list) {
    return std::ranges::all_of(changed, [&](size_t file) {
      return (FilePatcher(*world.builder, document, file, patch).*list)(shown[file].root);
    });
  };
  try {
    if (patch_each(&FilePatcher::objects) && patch_each(&FilePatcher::lights) &&
        patch_each(&FilePatcher::effects))
      return patch;
  } catch (const Error&) {
    return {};  // a build reports the mistake with its line
  }
  return {};
}

}  // namespace grotto
