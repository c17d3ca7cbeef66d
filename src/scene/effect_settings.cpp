#include "scene/effect_settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "scene/scene_file.h"

namespace grotto {
namespace {

Json find_preset(const Effect& effect, const std::string& list, const Json& name) {
  const auto found = effect.presets.find(list);
  const auto presets = found == effect.presets.end() ? std::vector<Json>() : found->second;
  std::vector<std::string> names;
  names.reserve(presets.size());
  for (const Json& preset : presets) names.push_back(preset.key());
  return presets[name.choice("preset", names)];
}

}  // namespace

EffectSettings::EffectSettings(const Library& library, Settings& settings, Inputs& inputs)
    : library_(library), settings_(settings), inputs_(inputs) {
  library.add_settings(settings);
}

void EffectSettings::apply(const std::vector<Json>& effects) {
  for (const Json& json : effects) {
    const Effect& effect = library_.at(json.key(), json.place());
    const bool is_switch = json.is(Json::Kind::Bool);
    settings_.set(enabled(effect), Source::Scene, Value::of(!is_switch || json.boolean() ? 1 : 0));
    if (!is_switch) apply_values(effect, json, true);
    if (effect.required && !enabled(effect).on()) json.fail("this part of the pipeline cannot be off");
  }
  for (const Json& json : effects) {
    const Effect& effect = library_.at(json.key());
    if (enabled(effect).on()) switch_on_needs(effect);
  }
  listed_ = sizes_;
}

void EffectSettings::apply_values(const Effect& effect, const Json& json, bool allow_preset) {
  Fields fields(json);
  if (const auto preset = allow_preset ? fields.take("preset") : std::nullopt) {
    apply_values(effect, find_preset(effect, "", *preset), false);
  }
  const auto take = [&](const Param& param) {
    if (const auto value = fields.take(param.name))
      assign(settings_.at(effect.name + "." + param.name), *value);
  };
  take(effect.enabled);
  if (effect.variant) take(*effect.variant);
  for (const Param& param : effect.params) take(param);
  for (const ParamList& list : effect.lists) {
    for (const Json& item : one_or_many(fields.take(list.name))) add(read_item(effect, list, item));
  }
  fields.finish();
}

void EffectSettings::switch_on(const Effect& effect) {
  if (enabled(effect).from(Source::Scene)) return;
  settings_.set(enabled(effect), Source::Scene, Value::of(1));
  switch_on_needs(effect);
}

void EffectSettings::switch_on_needs(const Effect& effect) {
  for (const std::string& name : effect.needs) switch_on(library_.at(name, {effect.folder / "effect.json"}));
}

std::vector<ListItem> EffectSettings::read_items(const Json& effects) {
  std::vector<ListItem> items;
  for (const Json& json : effects.members()) {
    const Effect& effect = library_.at(json.key(), json.place());
    Fields fields(json);
    for (const ParamList& list : effect.lists) {
      for (const Json& item : one_or_many(fields.take(list.name))) {
        items.push_back(read_item(effect, list, item));
      }
    }
    fields.finish();
  }
  return items;
}

ListItem EffectSettings::read_item(const Effect& effect, const ParamList& list, const Json& json) {
  ListItem item{&effect, &list, {}, json.place()};
  Fields fields(json.is(Json::Kind::String) ? Json::load(json.path(), inputs_) : json);
  if (const auto name = fields.take("preset")) {
    Fields preset(find_preset(effect, list.name, *name));
    read_fields(item, preset);
  }
  read_fields(item, fields);
  return item;
}

void EffectSettings::read_fields(ListItem& item, Fields& fields) {
  for (const Param& field : item.list->fields) {
    if (const auto json = fields.take(field.name)) item.values.emplace_back(&field, read(field, *json));
  }
  fields.finish();
}

std::string EffectSettings::add(const ListItem& item) {
  const size_t index = sizes_[item.list]++;
  if (index >= max_list_items) {
    throw Error(item.place, fmt::format("{}.{} may have up to {} items", item.effect->name, item.list->name,
                                        max_list_items));
  }
  add_list_item(settings_, *item.effect, *item.list, index);
  std::string path = list_item_path(*item.effect, *item.list, index);
  origins[path] = item.place;
  assign_item(item, path);
  return path;
}

void EffectSettings::assign_item(const ListItem& item, const std::string& path) {
  for (const auto& [field, value] : item.values) {
    settings_.set(settings_.at(path + "." + field->name), Source::Scene, value);
  }
}

bool EffectSettings::change_items(const Effect& effect, const ParamList& list, size_t count,
                                  const std::map<size_t, Json>& items) {
  const auto is_numbers = [](const Param& field) { return field.type <= ParamType::Enum; };
  if (sizes_[&list] != listed_[&list] || !std::ranges::all_of(list.fields, is_numbers)) return false;
  const size_t first = sizes_[&list] - count;
  for (const auto& [index, json] : items) {
    ListItem item = read_item(effect, list, json);
    if (index >= count) {
      item.place.json_path = fmt::format("effects.{}.{}[{}]", effect.name, list.name, index);
      // Even an item of defaults must count as a change of settings.
      item.values.emplace(item.values.begin(), &list.fields.front(), list.fields.front().initial);
      add(item);
      continue;
    }
    const std::string path = list_item_path(effect, list, first + index);
    for (const Param& field : list.fields)
      settings_.set(settings_.at(path + "." + field.name), Source::Scene, {});
    assign_item(item, path);
  }
  listed_[&list] = sizes_[&list];
  return true;
}

Value EffectSettings::read(const Param& param, const Json& json) {
  Value value = param.read(json);
  const bool names_something = param.type == ParamType::Model || param.type == ParamType::Points;
  if (names_something && !value.text.empty()) references_.push_back({param.type, json});
  return value;
}

void EffectSettings::assign(const Setting& setting, const Json& json) {
  settings_.set(setting, Source::Scene, read(setting.param(), json));
}

}  // namespace grotto
