#include "effect/effect.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace grotto {
namespace {

constexpr size_t max_params = 1024;         // of an effect, and of each of its lists
constexpr size_t max_manifest_items = 256;  // in each array or object at its top

template <class Items>
auto* find_named(Items& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

void check_name(const std::string& name, const Place& place) {
  const auto tokens = tokenize(name);
  if (tokens.size() == 1 && tokens[0].is_name() && tokens[0].text == name) return;
  throw Error(place,
              fmt::format(R"("{}" becomes a GLSL name, so it may hold only letters, digits and "_")", name));
}

void claim_name(Effect& effect, const std::string& name, const Place& place) {
  if (!effect.variables.insert(name).second)
    throw Error(place, fmt::format(R"("{}" is declared twice in {})", name, effect.name));
}

void check_room(size_t params, const Place& place) {
  if (params >= max_params) throw Error(place, fmt::format("over the limit of {} parameters", max_params));
}

void add_param(Effect& effect, Param param) {
  check_room(effect.params.size() + effect.lists.size(), param.place);
  const size_t brackets = param.name.find("[].");
  if (brackets == std::string::npos) {
    if (param.name == "enabled" || param.name == "variant" || param.name == "preset") {
      throw Error(param.place,
                  fmt::format(R"(every effect has "{}" already; choose another name)", param.name));
    }
    claim_name(effect, param.name, param.place);
    for (const std::string& choice : param.choices) effect.variables.insert(param.name + "_" + choice);
    effect.variables.insert(param.name + "_set");
    effect.params.push_back(std::move(param));
    return;
  }
  const std::string list_name = param.name.substr(0, brackets);
  param.name.erase(0, brackets + 3);
  ParamList* list = find_named(effect.lists, list_name);
  if (list == nullptr) {
    list = &effect.lists.emplace_back(ParamList{list_name});
    claim_name(effect, list_name + "_count", param.place);
    claim_name(effect, list_name + "_item", param.place);
    effect.functions.insert(list_name);
  }
  check_room(list->fields.size(), param.place);
  if (find_named(list->fields, param.name) != nullptr)
    throw Error(param.place, "this field is declared twice");
  for (const std::string& choice : param.choices) effect.variables.insert(param.name + "_" + choice);
  list->fields.push_back(std::move(param));
}

void read_sources(Effect& effect, Inputs& inputs) {
  inputs.watch(effect.folder);
  std::set<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(effect.folder)) {
    const Path extension = entry.path().extension();
    const bool shader =
        extension == ".glsl" || extension == ".comp" || extension == ".vert" || extension == ".frag";
    if (shader && !entry.path().filename().string().starts_with('.')) files.insert(entry.path());
  }
  std::vector<std::string> constants;
  for (const Path& file : files) {
    const SourceFile& source = effect.sources[file] = parse_source(inputs.text(file, max_glsl_bytes), file);
    for (const Param& param : source.params) add_param(effect, param);
    // A texture's file is a program of its own, whose entry point keeps its name.
    for (const SourceFunction& function : source.functions) {
      if (function.name != "main" && function.name != "texel") effect.functions.insert(function.name);
    }
    constants.insert(constants.end(), source.constants.begin(), source.constants.end());
  }
  effect.variables.insert(constants.begin(), constants.end());
}

void read_variants(Effect& effect, Fields& fields) {
  Param variant{.name = "variant", .type = ParamType::Enum, .place = fields.json().place()};
  for (const Json& json :
       fields.members({"variants", "Descriptions by name; the first is the default", "string"})) {
    check_name(json.key(), json.place());
    variant.choices.push_back(json.key());
    variant.doc += fmt::format("{}{}: {}", variant.doc.empty() ? "" : "\n", json.key(), json.string());
    claim_name(effect, "variant_" + json.key(), json.place());
  }
  if (!variant.choices.empty()) effect.variant = variant;
}

Expression::Named read_values(const Effect& effect, Fields& fields) {
  Expression::Named values;
  for (const Json& json :
       fields.members({"values", "Expressions by name, for the rest to use", "expression"})) {
    check_name(json.key(), json.place());
    if (effect.find_param(json.key()) != nullptr) json.fail("a parameter has this name already");
    values.emplace(json.key(), Expression(json, values));
  }
  return values;
}

void read_resources(Effect& effect, Fields& fields, const Expression::Named& values) {
  for (const Json& json : fields.members({"resources", "Textures and buffers by name", "resource"})) {
    check_name(json.key(), json.place());
    ResourceSpec& resource = effect.resources.emplace_back(read_resource(json, values));
    for (const char* suffix : {"", "_image", "_previous", "_words", "_quads"})
      claim_name(effect, resource.name + suffix, json.place());
    resource.name.insert(0, effect.name + "_");
  }
}

void read_passes(Effect& effect, Fields& fields, const Expression::Named& values) {
  const auto qualify = [&](const Json& name) {
    const std::string own = effect.name + "_" + name.string();
    return find_named(effect.resources, own) != nullptr ? own : name.string();
  };
  for (const Json& json : fields.items({"passes", "Its dispatches and draws", "pass"})) {
    const PassSpec& pass = effect.passes.emplace_back(read_pass(json, values, qualify));
    if (const auto variant = json.find("variant")) {
      variant->choice("variant", effect.variant ? effect.variant->choices : std::vector<std::string>());
    }
    for (const auto* tags : {&pass.scene.tags, &pass.scene.without_tags}) {
      effect.tags.insert(effect.tags.end(), tags->begin(), tags->end());
    }
  }
}

void read_presets(Effect& effect, Fields& fields) {
  effect.presets[""] = fields.members({"presets", "Sets of values by name", "any{}"});
  for (const Json& list :
       fields.members({"list_presets", "For each list, sets of an item's values by name", "any{}{}"})) {
    if (effect.find_list(list.key()) == nullptr) list.fail("the effect declares no list of this name");
    effect.presets[list.key()] = list.members();
  }
}

void check_lengths(const Json& manifest) {
  for (const Json& json : manifest.members()) {
    const auto items = json.is(Json::Kind::Object) ? json.members() : one_or_many(json);
    json.check_limit(items.size(), max_manifest_items, "entries");
  }
}

void read_manifest(Effect& effect, Inputs& inputs) {
  Fields fields(Json::load(effect.folder / "effect.json", inputs), "manifest");
  check_lengths(fields.json());
  fields.take({"$schema", "The JSON Schema that editors use", "string"});
  int version = 1;
  fields.get({"version", "The version of the manifest format"}, version, {1, 1});
  fields.get({"summary", "What it does, in one line"}, effect.summary);
  fields.get({"known_from", "The games that it is known from"}, effect.known_from);
  fields.get({"order", "Of its hooks among other effects'"}, effect.order);
  fields.get({"needs", "Effects that must be on for it to run"}, effect.needs);
  fields.get({"tags", "Tags that its GLSL uses"}, effect.tags);
  fields.get({"material", "Materials stack it, and can override its parameters"}, effect.material);
  fields.get_choice({"blend", "What a material that stacks it becomes"}, effect.blend, material_blend_names);
  fields.get({"reads_paint", "It reads vertex colours as data"}, effect.reads_paint);
  fields.get({"two_sided", "A material that stacks it draws back faces"}, effect.two_sided);
  fields.get({"required", "It cannot be switched off"}, effect.required);
  bool enabled = effect.required;
  fields.get({"enabled", "It is on unless a scene says otherwise"}, enabled);
  effect.enabled.initial = Value::of(enabled ? 1 : 0);
  effect.enabled.doc = effect.summary;
  read_variants(effect, fields);
  const Expression::Named values = read_values(effect, fields);
  if (const auto memory =
          fields.take({"memory", "Seconds for which a drawn frame shows in later ones", "expression"}))
    effect.memory = Expression(*memory, values);
  read_resources(effect, fields, values);
  read_passes(effect, fields, values);
  read_presets(effect, fields);
  effect.lesson =
      read_lesson(fields.items({"how_it_works", "The steps that explain it", "lesson_step"}), effect, inputs);
  fields.finish();
}

// For a manifest that may not parse: an effect that is on by default must fail loudly, not vanish.
bool asks_to_be_on(const Path& folder) {
  std::ifstream file(folder / "effect.json");
  const std::string without_spaces(std::istream_iterator<char>(file), {});
  return without_spaces.find(R"("enabled":true)") != std::string::npos;
}

}  // namespace

const Param* Effect::find_param(std::string_view param_name) const { return find_named(params, param_name); }
const ParamList* Effect::find_list(std::string_view list_name) const { return find_named(lists, list_name); }

const SourceFunction* Effect::find_hook(std::string_view hook) const {
  // By the end of its name, since building a path takes longer than all the rest.
  const auto source = std::ranges::find_if(
      sources, [](const auto& file) { return file.first.native().ends_with("/hooks.glsl"); });
  return source == sources.end() ? nullptr : find_named(source->second.functions, hook);
}

Effect load_effect(const Path& folder, bool pipeline, Inputs& inputs) {
  const Effect empty{.name = folder.filename(),
                     .folder = folder,
                     .pipeline = pipeline,
                     .enabled = {.name = "enabled", .type = ParamType::Bool}};
  Effect effect = empty;
  const auto broken = [&](const Error& error) {
    effect = empty;
    effect.error = error;
    effect.enabled.initial = Value::of(asks_to_be_on(folder) ? 1 : 0);
  };
  try {
    check_name(effect.name, {folder});
    read_sources(effect, inputs);
    read_manifest(effect, inputs);
  } catch (const Error& error) {
    broken(error);
  } catch (const std::filesystem::filesystem_error& error) {
    broken(Error({folder}, error.code().message()));
  }
  return effect;
}

}  // namespace grotto
