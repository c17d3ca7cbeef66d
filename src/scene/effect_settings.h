#pragma once

#include <vector>

#include "effect/library.h"

namespace grotto {

constexpr size_t max_list_items = 8192;

// An item of an effect's list as a scene gives it, such as one particle emitter.
struct ListItem {
  const Effect* effect = nullptr;
  const ParamList* list = nullptr;
  std::vector<std::pair<const Param*, Value>> values;  // the later wins
  Place place;
};

// Writes a scene's values to the table of settings.
class EffectSettings {
 public:
  // A Model or Points value, to be checked once the scene's names are known.
  struct Reference {
    ParamType type;
    Json name;
  };

  EffectSettings(const Library& library, Settings& settings, Inputs& inputs);

  // `effects` are the members of the scene's "effects", layers first.
  void apply(const std::vector<Json>& effects);
  // Also switches on what it needs. Leaves alone whatever the scene switched itself.
  void switch_on(const Effect& effect);

  // From a prefab's "effects", which holds only lists.
  std::vector<ListItem> read_items(const Json& effects);
  // Returns the item's path.
  std::string add(const ListItem& item);
  // For an edit of the `count` items that the scene's own file lists. An index past those adds an item. False
  // where that would shift the items of prefabs, or a field is more than numbers.
  bool change_items(const Effect& effect, const ParamList& list, size_t count,
                    const std::map<size_t, Json>& items);

  Value read(const Param& param, const Json& json);
  void assign(const Setting& setting, const Json& json);

  const std::vector<Reference>& references() const { return references_; }
  const Library& library() const { return library_; }
  Settings& table() { return settings_; }

  // Where the scene declares each owner of settings, such as "lights.lamp" or "particles.emitters.0".
  std::map<std::string, Place> origins;

 private:
  void apply_values(const Effect& effect, const Json& json, bool allow_preset);
  ListItem read_item(const Effect& effect, const ParamList& list, const Json& json);
  void assign_item(const ListItem& item, const std::string& path);
  void read_fields(ListItem& item, Fields& fields);
  void switch_on_needs(const Effect& effect);
  const Setting& enabled(const Effect& effect) const { return settings_.at(effect.name + ".enabled"); }

  const Library& library_;
  Settings& settings_;
  Inputs& inputs_;
  std::vector<Reference> references_;
  std::map<const ParamList*, size_t> sizes_;
  std::map<const ParamList*, size_t> listed_;  // likewise, without the items that prefabs carry
};

}  // namespace grotto
