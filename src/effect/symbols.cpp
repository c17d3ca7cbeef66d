#include "effect/symbols.h"

#include <fmt/format.h>

#include <algorithm>

#include "effect/declaration.h"

namespace grotto {
namespace {

using Kind = Symbol::Kind;

void add_choices(Symbols& symbols, const Effect& effect, const Param& param, Kind kind) {
  for (size_t i = 0; i < param.choices.size(); ++i) {
    symbols[fmt::format("{}_{}_{}", effect.name, param.name, param.choices[i])] = {
        .kind = kind, .effect = &effect, .index = static_cast<int>(i)};
  }
}

void add_effect(Symbols& symbols, const Effect& effect) {
  const std::string prefix = effect.name + "_";
  symbols[prefix + "enabled"] = {Kind::Enabled, &effect};
  if (effect.variant) add_choices(symbols, effect, *effect.variant, Kind::Variant);
  if (effect.material) symbols[prefix + "in_record"] = {Kind::MaterialRecord, &effect};
  for (const std::string& tag : effect.tags) symbols["tag_" + tag] = {Kind::Tag};
  for (const Param& param : effect.params) {
    const std::string name = prefix + param.name;
    const bool in_record = effect.material && param.type != ParamType::Texture;
    symbols[name] = {in_record ? Kind::MaterialParam : Kind::Param, &effect, &param};
    if (in_record) symbols[name + "_setting"] = {Kind::Param, &effect, &param};
    if (!in_record) symbols.try_emplace(name + "_set", Symbol{Kind::IsSet, &effect, &param});
    add_choices(symbols, effect, param, Kind::Choice);
  }
  for (const ParamList& list : effect.lists) {
    const std::string name = prefix + list.name;
    symbols[name] = symbols[name + "_item"] = {.kind = Kind::List, .effect = &effect, .list = &list};
    symbols[name + "_count"] = {.kind = Kind::ListCount, .effect = &effect, .list = &list};
    symbols[name + "_record"] = {.kind = Kind::ListRecord, .effect = &effect, .list = &list};
    for (const Param& field : list.fields) add_choices(symbols, effect, field, Kind::Choice);
  }
  for (const ResourceSpec& resource : effect.resources) {
    symbols[resource.name] = {.kind = Kind::Resource, .effect = &effect, .resource = &resource};
    const auto add_view = [&](const char* suffix, Kind kind) {
      symbols[resource.name + suffix] = {.kind = kind, .effect = &effect, .resource = &resource};
    };
    const bool is_buffer = resource.format == nullptr;
    add_view(is_buffer ? "_words" : "_image", is_buffer ? Kind::Words : Kind::Image);
    add_view(is_buffer ? "_quads" : "_previous", is_buffer ? Kind::Quads : Kind::Previous);
  }
}

// lib/software.glsl says why a software renderer's uniforms are pinned.
std::string declare_uniform(std::string_view type, std::string_view name,
                            const Configuration& configuration) {
  std::string plain = fmt::format("uniform {} {};\n", type, name);
  if (!configuration.software || type.starts_with("sampler")) return plain;
  return fmt::format("{0}{1} {2}_pinned = pinned({2});\n#define {2} {2}_pinned\n", plain, type, name);
}

// GLSL that reads `param` from word `word` of the record that starts at texel `start`.
std::string read_from_record(const Param& param, std::string_view start, int word) {
  const std::string bits = fmt::format("record({} + {}).{}", start, word / 4,
                                       std::string_view("xyzw").substr(word % 4, param.components()));
  if (param.type == ParamType::Float || param.components() > 1)
    return fmt::format("uintBitsToFloat({})", bits);
  return fmt::format("{}({})", param.type == ParamType::Bool ? "bool" : "int", bits);
}

std::string declare_list(const Effect& effect, const ParamList& list, const Configuration& configuration) {
  const RecordLayout layout(list.fields);
  std::string fields;
  std::vector<std::string> reads;
  for (size_t i = 0; i < list.fields.size(); ++i) {
    fields += fmt::format("{} {}; ", glsl_type(list.fields[i]), list.fields[i].name);
    reads.push_back(read_from_record(list.fields[i], "at", layout.words[i]));
  }
  return declare_uniform("int", effect.name + "_" + list.name + "_record", configuration) +
         fmt::format(
             "struct {0}_item {{ {1}}};\n"
             "{0}_item {0}(int i) {{ int at = {0}_record + i * {2}; return {0}_item({3}); }}\n",
             effect.name + "_" + list.name, fields, layout.texels, fmt::join(reads, ", "));
}

std::string declare_resource(std::string_view name, const Symbol& symbol) {
  const TextureFormat* format = symbol.resource->format;
  if (format == nullptr) return "";  // a shader declares a buffer's block itself, since it knows the layout
  const std::string_view prefix = format->kind == TextureFormat::Kind::Uint ? "u" : "";
  const size_t dimensions = symbol.resource->size.size();
  if (symbol.kind != Kind::Image) return fmt::format("uniform {}sampler{}D {};\n", prefix, dimensions, name);
  return fmt::format("layout({}) uniform {}image{}D {};\n", format->name, prefix, dimensions, name);
}

std::string declare(std::string_view name, const Symbol& symbol, const Configuration& configuration) {
  switch (symbol.kind) {
    case Kind::Param:
      return declare_uniform(glsl_type(*symbol.param), name, configuration);
    case Kind::MaterialParam:
      return fmt::format("uniform {0} {1}_setting; {0} {1} = {1}_setting;\n", glsl_type(*symbol.param), name);
    case Kind::Choice:
      return fmt::format("#define {} {}\n", name, symbol.index);
    case Kind::IsSet:
      return declare_uniform("bool", name, configuration);
    case Kind::HasLamps:
      return fmt::format("const bool {} = {};\n", name, configuration.lamps.at(symbol.index));
    case Kind::Enabled:
      return fmt::format("const bool {} = {};\n", name, configuration.runs(symbol.effect));
    case Kind::Variant:
      return fmt::format("#define {} {:d}\n", name,
                         configuration.variants.contains(symbol.effect) &&
                             configuration.variants.at(symbol.effect) == symbol.index);
    case Kind::ListCount:
    case Kind::Tag:
      return declare_uniform("int", name, configuration);
    case Kind::Words:
    case Kind::Quads:
      return fmt::format("uniform usamplerBuffer {};\n", name);
    case Kind::Resource:
    case Kind::Image:
    case Kind::Previous:
      return declare_resource(name, symbol);
    default:
      return "";  // declared once for their list or effect
  }
}

bool is_running(const Effect& effect, const Library& library, const Settings& settings, int depth,
                std::set<const Effect*>& known_to_run) {
  if (known_to_run.contains(&effect)) return true;
  if (depth > 16) throw Error({effect.folder / "effect.json"}, R"("needs" leads round in a circle)");
  if (!effect.required && !settings.at(effect.name + ".enabled").on()) return false;
  if (effect.error) throw Error(*effect.error);
  const bool runs = std::ranges::all_of(effect.needs, [&](const std::string& name) {
    return is_running(library.at(name, {effect.folder / "effect.json"}), library, settings, depth + 1,
                      known_to_run);
  });
  if (runs) known_to_run.insert(&effect);
  return runs;
}

}  // namespace

Symbols collect_symbols(const Library& library) {
  Symbols symbols;
  for (int index = 0; const char* name : {"has_lamps", "has_shadowed_lamps", "has_spot_lamps"})
    symbols[name] = {.kind = Kind::HasLamps, .index = index++};
  for (const auto& [name, effect] : library.effects()) add_effect(symbols, effect);
  return symbols;
}

RecordLayout::RecordLayout(std::span<const Param> params) {
  int next = 0;
  for (const Param& param : params) {
    const int size = param.type == ParamType::Texture ? 0 : param.components();
    if (next % 4 + size > 4) next += 4 - next % 4;
    words.push_back(next);
    next += size;
  }
  texels = (next + 3) / 4;
}

bool Configuration::runs(const Effect* effect) const {
  return std::ranges::find(running, effect) != running.end();
}

bool is_running(const Effect& effect, const Library& library, const Settings& settings) {
  std::set<const Effect*> known_to_run;
  return is_running(effect, library, settings, 0, known_to_run);
}

std::string declare_symbols(const std::set<std::string_view>& names, const Symbols& symbols,
                            const Configuration& configuration, const AssumeUnset& assume_unset) {
  std::string text;
  std::string loads;
  std::set<const void*> declared;
  for (const std::string_view name : names) {
    const auto found = symbols.find(name);
    if (found == symbols.end()) continue;
    const Symbol& symbol = found->second;
    if (symbol.effect != nullptr && symbol.effect->error) throw Error(*symbol.effect->error);
    const bool unset = symbol.kind == Kind::IsSet && assume_unset && assume_unset(symbol);
    // A texture's file changes only with the whole pipeline, so that one is set can be compiled in too.
    const bool known = unset || (symbol.kind == Kind::IsSet && configuration.software &&
                                 symbol.param->type == ParamType::Texture);
    text += known ? fmt::format("const bool {} = {};\n", name, !unset) : declare(name, symbol, configuration);
    if (symbol.kind == Kind::List && declared.insert(symbol.list).second)
      text += declare_list(*symbol.effect, *symbol.list, configuration);
    if (symbol.kind != Kind::MaterialParam && symbol.kind != Kind::MaterialRecord) continue;
    const Effect& effect = *symbol.effect;
    if (declared.insert(&effect).second)
      text += declare_uniform("ivec2", effect.name + "_in_record", configuration);
    if (symbol.param == nullptr || std::ranges::count(configuration.stacked, &effect) == 0) continue;
    const int word = RecordLayout(effect.params).words[symbol.param - effect.params.data()];
    loads += fmt::format("  {} = {};\n", name,
                         read_from_record(*symbol.param, "at + " + effect.name + "_in_record.x", word));
  }
  return text + "void use_material(int at) {\n  current_material = record(at);\n" + loads + "}\n";
}

}  // namespace grotto
