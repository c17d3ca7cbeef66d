#include "scene/schema.h"

#include <fmt/core.h>

#include <set>

#include "scene/materials.h"

namespace grotto {
namespace {

std::string type_of(const Param& param) {
  switch (param.type) {
    case ParamType::Float:
      return "number";
    case ParamType::Int:
      return "integer";
    case ParamType::Texture:
    case ParamType::Model:
    case ParamType::Points:
      return "string";
    case ParamType::Curve:
      return "number | any[]";
    case ParamType::Gradient:
      return "color | any[]";
    case ParamType::Event:
      return "number | vec4";
    default:
      return param.type_name();
  }
}

Form::Entry entry_of(const Param& param, const std::string& key) {
  // A texture's default is a path on this machine, and an event's is no time at all.
  const bool has_default = param.type != ParamType::Texture && param.type != ParamType::Event;
  return {key,
          param.doc,
          type_of(param),
          param.range.value_or(Range{}),
          param.choices,
          has_default ? param.format(param.initial) : ""};
}

Form values_form(const std::vector<Param>& params, const Effect& effect, const std::string& list) {
  Form form;
  for (const Param& param : params) form.keys.push_back(entry_of(param, param.name));
  const auto presets = effect.presets.find(list);
  if (presets == effect.presets.end() || presets->second.empty()) return form;
  Form::Entry& preset = form.keys.emplace_back(Form::Entry{"preset", "Values that apply before the others"});
  for (const Json& json : presets->second) preset.choices.push_back(json.key());
  return form;
}

void add_settings(const Effect& effect, FormsByName& forms) {
  Form settings = values_form(effect.params, effect, "");
  settings.keys.push_back({"enabled", "Whether it runs", "bool"});
  if (effect.variant) settings.keys.push_back(entry_of(*effect.variant, "variant"));
  for (const ParamList& list : effect.lists) {
    const std::string item = fmt::format("{}-{}-item", effect.name, list.name);
    forms[item] = values_form(list.fields, effect, list.name);
    settings.keys.push_back(
        {list.name, "Items, or files that each hold one", fmt::format("(string | {})+", item)});
    forms[effect.name + "-lists"].keys.push_back(settings.keys.back());
  }
  forms[effect.name + "-settings"] = settings;
  forms["effects"].keys.push_back(
      {effect.name, effect.summary, fmt::format("bool | {}-settings", effect.name)});
  if (!effect.lists.empty())
    forms["effect_lists"].keys.push_back({effect.name, effect.summary, effect.name + "-lists"});
}

void add_material_values(const Effect& effect, FormsByName& forms) {
  forms["material_effect"].choices.push_back(effect.name);
  for (const Param& param : effect.params) {
    // The base material's keys may be written with or without its name.
    for (const std::string& key : std::set{material_key(effect, param), effect.name + "." + param.name}) {
      for (const char* form : {"material", "material_values"})
        forms[form].keys.push_back(entry_of(param, key));
    }
  }
}

}  // namespace

FormsByName file_forms(const Path& home, const std::vector<Path>& effect_folders,
                       const std::function<void(World&)>& read_play) {
  Forms collected;
  Inputs inputs;
  inputs.forms = &collected;
  const Library library(home, effect_folders, inputs);
  load_effect(home / "data/schema/specimen", false, inputs);
  ShapeCache shapes;
  load_world({home / "data/schema/specimen.json"}, home, library, shapes, inputs);
  read_play(
      *load_world({.name = home / "data/schema/game.json", .play = true}, home, library, shapes, inputs));

  FormsByName forms = collected.all();
  for (const auto& [name, effect] : library.effects()) {
    add_settings(effect, forms);
    if (effect.material) add_material_values(effect, forms);
  }
  return forms;
}

}  // namespace grotto
