#include "scene/materials.h"

#include <fmt/format.h>

#include <algorithm>

namespace grotto {
namespace {

const std::string base_effect = "material";
constexpr size_t max_materials = 131'072;  // with each object's own variations
constexpr size_t max_settings = 400'000;

const Param* find_key(const Material& material, const std::string& key) {
  const size_t dot = key.find('.');
  if (dot == std::string::npos) return material.stack[0]->find_param(key);
  const auto effect = std::ranges::find(material.stack, key.substr(0, dot), &Effect::name);
  return effect == material.stack.end() ? nullptr : (*effect)->find_param(key.substr(dot + 1));
}

// Says what is wrong with a key that no effect of a stack has.
[[noreturn]] void refuse_key(const Library& library, const std::string& key, const Place& place,
                             std::vector<std::string> valid) {
  const size_t dot = key.find('.');
  const Effect& effect = library.at(dot == std::string::npos ? base_effect : key.substr(0, dot), place);
  if (effect.find_param(key.substr(dot + 1)) != nullptr) {
    throw Error(place, fmt::format(R"("{}" needs "{}" among the material's "effects")", key, effect.name));
  }
  for (const Param& param : effect.params) valid.push_back(material_key(effect, param));
  throw Error(place, unknown_name("key", key, valid));
}

std::string identity_of(const MeshMaterial& m) {
  return fmt::format("{}\n{} {} {} {} {} {} {} {} {}\n{}\n{}\n{}", m.name, m.color.r, m.color.g, m.color.b,
                     m.emission.r, m.emission.g, m.emission.b, m.roughness, m.metallic, m.opacity,
                     m.color_map.string(), m.normal_map.string(), m.opacity_map.string());
}

// True for the material of a generated shape, which has no MTL file behind it.
bool is_bare_name(const MeshMaterial& source) {
  return !source.name.empty() && identity_of(source) == identity_of(MeshMaterial{source.name});
}

}  // namespace

std::string material_key(const Effect& effect, const Param& param) {
  return effect.name == base_effect ? param.name : effect.name + "." + param.name;
}

Materials::Materials(const Definitions& definitions, EffectSettings& settings, Inputs& inputs, World& world)
    : definitions_(definitions), settings_(settings), inputs_(inputs), world_(world) {
  for (const auto& [name, effect] : settings.library().effects()) {
    for (const std::string& tag : effect.tags) tag_bit(tag, {effect.folder / "effect.json"});
  }
}

uint32_t Materials::tag_bit(const std::string& name, const Place& place) {
  auto& tags = world_.tags;
  const size_t index = std::ranges::find(tags, name) - tags.begin();
  if (index == max_tags) {
    throw Error(place, fmt::format("a scene and its effects may have up to {} tags, and these are taken: {}",
                                   max_tags, fmt::join(tags, ", ")));
  }
  if (index == tags.size()) tags.push_back(name);
  return 1U << index;
}

uint32_t Materials::read_tags(Fields& fields) {
  uint32_t bits = 0;
  for (const Json& tag : one_or_many(fields.take({"tags", "Names that effects select things by", "string+"})))
    bits |= tag_bit(tag.string(), tag.place());
  return bits;
}

std::vector<const Effect*> Materials::read_stack(const std::optional<Json>& names) const {
  std::vector<const Effect*> effects;
  for (const Json& name : one_or_many(names)) {
    effects.push_back(&settings_.library().at(name.string(), name.place()));
    if (!effects.back()->material) name.fail(fmt::format(R"("{}" is not a material effect)", name.string()));
  }
  return effects;
}

void Materials::stack(Material& material, const Effect& effect, const Place& place) {
  if (std::ranges::find(material.stack, &effect) != material.stack.end()) return;
  if (material.stack.size() == max_stack) {
    throw Error(place, fmt::format(R"(the material "{}" stacks over {} effects)", material.name, max_stack));
  }
  material.stack.push_back(&effect);
  if (effect.blend != MaterialBlend::Opaque) material.blend = effect.blend;
  material.two_sided = material.two_sided || effect.two_sided;
  for (const Param& param : effect.params) {
    material.values[&param] = &world_.settings.at(effect.name + "." + param.name);
  }
  settings_.switch_on(effect);
}

Material Materials::start(const std::string& name, const std::vector<const Effect*>& effects,
                          const Place& place) {
  if (world_.settings.all().size() > max_settings)
    throw Error(place,
                fmt::format("the materials are over the limit of {} settings; share them, and vary \"tint\"",
                            max_settings));
  Material material{name};
  stack(material, settings_.library().at(base_effect));
  for (const Effect* effect : effects) stack(material, *effect, place);
  for (const Effect* effect : material.stack) {
    for (const Param& param : effect->params) {
      const Setting*& value = material.values[&param];
      value = &world_.settings.add(fmt::format("materials.{}.{}", name, material_key(*effect, param)), param,
                                   value);
    }
  }
  return material;
}

uint32_t Materials::add(Material material) {
  drafts_.push_back(std::move(material));
  return drafts_.size() - 1;
}

uint32_t Materials::from_scene(const Json& name_or_material) {
  const bool named = name_or_material.is(Json::Kind::String);
  const Json& json = named ? definitions_.at(name_or_material) : name_or_material;
  const auto [entry, added] = by_identity_.try_emplace(named ? json.key() : identity_of(json));
  if (added) entry->second = define(json, named ? json.key() : fmt::format("#{}", drafts_.size()));
  return entry->second;
}

uint32_t Materials::define(const Json& json, const std::string& name) {
  Fields fields(json, "material");
  Material material = start(
      name, read_stack(fields.take({"effects", "Material effects to stack, in order", "material_effect+"})),
      json.place());
  settings_.origins["materials." + name] = json.place();
  const auto opacity = json.find("opacity");
  if (opacity && opacity->number() < 1 && material.blend == MaterialBlend::Opaque) {
    material.blend = MaterialBlend::Alpha;
  }
  fields.get_choice({"blend", "How it mixes with what is behind it"}, material.blend, material_blend_names);
  fields.get_choice({"shadow", R"("cached" draws a swaying shadow once)"}, material.shadow,
                    {"auto", "cached", "none"});
  fields.get({"two_sided", "Draws back faces"}, material.two_sided);
  material.tags = read_tags(fields);
  for (const Json& value : fields.rest()) {
    const Param* param = find_key(material, value.key());
    if (param == nullptr) refuse_key(settings_.library(), value.key(), value.place(), fields.known_keys());
    settings_.assign(*material.values[param], value);
  }
  return add(std::move(material));
}

uint32_t Materials::from_mesh(const MeshMaterial& source, const Json& shape) {
  const bool defined = definitions_.has(source.name);
  const auto [entry, added] = by_identity_.try_emplace(defined ? source.name : identity_of(source));
  if (!added) return entry->second;
  if (defined) return entry->second = define(definitions_.by_name.at(source.name), source.name);
  if (is_bare_name(source) && !shape.is(Json::Kind::String)) {
    inputs_.warn(shape.place(), unknown_name("material", source.name, keys_of(definitions_.by_name)));
  }
  std::string name = source.name.empty() ? "default" : source.name;
  const int uses = ++name_uses_[name] + (definitions_.has(name) ? 1 : 0);
  if (uses > 1) name += fmt::format("#{}", uses);
  std::vector<const Effect*> effects;
  if (!source.opacity_map.empty()) effects.push_back(&settings_.library().at(opacity_map_effect));
  Material material = start(name, effects, shape.place());
  const auto set = [&](const std::string& key, const Value& value) {
    const Setting& setting = world_.settings.at(fmt::format("materials.{}.{}", name, key));
    // A value left at its default keeps following the scene's own "material" settings.
    if (value != setting.param().initial) world_.settings.set(setting, Source::Scene, value);
  };
  set("color", {vec4(source.color, 0)});
  set("emission", {vec4(source.emission, 0)});
  set("roughness", Value::of(source.roughness));
  set("metallic", Value::of(source.metallic));
  set("opacity", Value::of(source.opacity));
  set("color_map", {.text = source.color_map});
  set("normal_map", {.text = source.normal_map});
  if (!effects.empty()) set(opacity_map_key, {.text = source.opacity_map});
  if (source.opacity < 1) material.blend = MaterialBlend::Alpha;
  return entry->second = add(std::move(material));
}

Look* Materials::read_look(Fields& fields, const std::string& object_name,
                           std::vector<Look::Override> tracked) {
  Look look;
  std::string identity;
  const auto take = [&](const Key& key) {
    auto json = fields.take(key);
    if (json) identity += std::string(key.name) + identity_of(*json);
    return json;
  };
  if (const auto material = take({"material", "For every part: a name or a material", "string | material"}))
    look.material = from_scene(*material);
  if (const auto replacements =
          take({"materials", "What to use instead of each part's material", "(string | material){}"})) {
    for (const Json& json : replacements->members()) {
      look.replacements.emplace(json.key(), Look::Replacement{from_scene(json), json});
    }
  }
  const auto effects = fields.take({"effects", "Material effects to stack, or items for effects' lists",
                                    "material_effect+ | effect_lists"});
  if (effects && !effects->is(Json::Kind::Object)) look.effects = read_stack(take("effects"));
  if (const auto values = take({"set", "Its own material values", "material_values"})) {
    for (const Json& json : values->members()) look.overrides.push_back({json.key(), json});
  }
  for (Look::Override& wanted : tracked) {
    if (std::ranges::count(look.overrides, wanted.key, &Look::Override::key) > 0) continue;
    look.overrides.push_back(std::move(wanted));
  }
  if (identity.empty() && look.overrides.empty()) return nullptr;
  const bool own = !object_name.empty() && !look.overrides.empty();
  look.path = own ? "objects." + object_name : fmt::format("objects.#{}", looks_.size());
  Look*& shared = shared_looks_[own ? look.path : identity];
  if (shared == nullptr) shared = &looks_.emplace_back(std::move(look));
  return shared;
}

uint32_t Materials::dressed(uint32_t base, Look& look) {
  if (look.effects.empty() && look.overrides.empty()) return base;
  const auto [entry, added] = dressed_.try_emplace({base, &look});
  if (!added) return entry->second;
  Material material = drafts_[base];
  for (const Effect* effect : look.effects) stack(material, *effect);
  for (Look::Override& item : look.overrides) {
    const Param* param = find_key(material, item.key);
    if (param == nullptr) continue;
    if (item.setting == nullptr) {
      item.setting = &world_.settings.add(look.path + "." + item.key, *param, material.values[param]);
      if (!item.from_track) settings_.assign(*item.setting, item.source);
    }
    material.values[param] = item.setting;
  }
  return entry->second = add(std::move(material));
}

// Vertex colours that an effect reads as data should not also tint the surface.
uint32_t Materials::untinted(uint32_t base) {
  const auto [entry, added] = untinted_.try_emplace(base, base);
  if (!added || std::ranges::none_of(drafts_[base].stack, &Effect::reads_paint)) return entry->second;
  Material material = drafts_[base];
  const Setting*& tint = material.values.at(find_key(material, "vertex_tint"));
  if (tint->from(Source::Scene)) return base;
  const std::string path = fmt::format("materials.{}.painted.vertex_tint", material.name);
  const Setting* painted = world_.settings.find(path);
  tint = painted != nullptr ? painted : &world_.settings.add(path, tint->param());
  world_.settings.set(*tint, Source::Scene, Value::of(0));
  return entry->second = add(std::move(material));
}

uint32_t Materials::publish(uint32_t draft, uint32_t tags) {
  tags |= drafts_[draft].tags;
  const auto [entry, added] = published_.try_emplace({draft, tags}, world_.materials.size());
  if (added) world_.materials.emplace_back(drafts_[draft]).tags = tags;
  return entry->second;
}

uint32_t Materials::resolve(const Mesh& mesh, const MeshPart& part, const Json& shape,
                            std::span<Look* const> looks, uint32_t tags) {
  const MeshMaterial& source = mesh.materials.at(part.material);
  const std::vector<Look*> inner_first(looks.rbegin(), looks.rend());
  std::optional<uint32_t> chosen;
  for (Look* look : inner_first) {
    const std::string& name = chosen ? drafts_[*chosen].name : source.name;
    if (!look->replacements.empty()) look->met.insert(name);
    const auto found = look->replacements.find(name);
    if (found != look->replacements.end()) {
      chosen = found->second.material;
    } else if (look->material) {
      chosen = look->material;
    }
  }
  if (!chosen) {
    const auto [entry, added] = by_mesh_.try_emplace(&source);
    if (added) entry->second = from_mesh(source, shape);
    chosen = entry->second;
  }
  uint32_t draft = *chosen;
  for (Look* look : inner_first) draft = dressed(draft, *look);
  shape.check_limit(std::max(drafts_.size(), world_.materials.size()), max_materials,
                    "materials and their variations");
  return publish(mesh.color_is_paint ? untinted(draft) : draft, tags);
}

void Materials::finish() const {
  for (const Look& look : looks_) {
    for (const auto& [name, replacement] : look.replacements) {
      if (look.met.empty() || look.met.contains(name)) continue;
      replacement.source.fail(unknown_name("part", name, std::vector(look.met.begin(), look.met.end())));
    }
  }
  for (const auto& entry : dressed_) {
    for (const Look::Override& item : entry.first.second->overrides) {
      if (item.setting != nullptr) continue;
      std::vector<std::string> others;
      if (item.from_track) others = {"position", "rotation", "scale"};
      refuse_key(settings_.library(), item.key, item.source.place(), others);
    }
  }
}

}  // namespace grotto
