#include "edit/setting_text.h"

#include <fmt/core.h>

#include "edit/json_edit.h"
#include "edit/paths.h"
#include "scene/builder.h"

namespace grotto {
namespace {

void put(Document& document, const Address& address, const JsonText& value) {
  const JsonText root = with_switch_opened(document.file(address.file).root, address.path);
  document.set_root(address.file, with_set(root, address.path, value));
}

void put(Document& document, const Address& address, const Param& param, const Value& value) {
  std::string text = param.format(value);
  // Six digits would lose the millimetres of a distant place.
  if (param.type == ParamType::Vec3 && glm::length(value.number) > 100) text = json_vector(value.number);
  if (param.type == ParamType::Vec3 && param.color) text = json_color(value.number);
  if (param.type == ParamType::Texture && !value.text.empty())
    text = path_json(document.file(address.file).path, value.text);
  put(document, address, JsonText(text));
}

// The entry of `value` that a path such as ".effects.decals.items[3]" starts with, and its length there.
std::optional<std::pair<size_t, size_t>> first_step(const JsonText& value, const std::string& path) {
  if (value.is_array()) {
    const auto index = path.starts_with('[') ? value.index_of(std::stoul(path.substr(1))) : std::nullopt;
    return index ? std::optional(std::pair(*index, path.find(']') + 1)) : std::nullopt;
  }
  // A key may hold dots, so the longest is tried first.
  for (size_t end = path.size(); end != std::string::npos && end > 0;
       end = path.find_last_of(".[", end - 1)) {
    if (const auto index = value.index_of(path.substr(1, end - 1))) return std::pair(*index, end);
  }
  return {};
}

// Where a place in the built text is now, after edits that may have shifted it.
std::optional<Address> follow(const Document& document, const Document::Snapshot& built, const Place& place) {
  const auto file = document.find_file(place.file);
  if (!file || *file >= built.size()) return {};
  Address address{*file};
  const JsonText* then = &built[*file].root;
  for (std::string path = "." + place.json_path; !path.empty();) {
    const auto step = first_step(*then, path);
    // An item that was added without a build. The list has only grown since, so its index holds.
    if (!step && then->is_array() && path.starts_with('[')) return address / std::stoul(path.substr(1));
    if (!step) return {};
    const JsonText::Entry& entry = then->entries()[step->first];
    const JsonText* now = document.find(address);
    const auto index = then->is_array() ? now->index_of_id(entry.id) : now->index_of(entry.key);
    if (!index) return {};
    address.path.push_back(then->is_array() ? JsonStep(*index) : JsonStep(entry.key));
    then = &entry.value;
    path.erase(0, step->second);
  }
  return address;
}

// What a setting's path starts with that the scene declared: "lights.lamp" of "lights.lamp.color".
const std::pair<const std::string, Place>* owner_of(const World& world, const std::string& path) {
  const auto& origins = world.builder->origins();
  for (size_t dot = path.rfind('.'); dot != std::string::npos && dot > 0; dot = path.rfind('.', dot - 1)) {
    if (const auto found = origins.find(path.substr(0, dot)); found != origins.end()) return &*found;
  }
  return nullptr;
}

// An item that has a file of its own is copied into the scene, since other scenes may use that file.
void inline_item(Document& document, const Address& item) {
  const auto name = document.read(item);
  if (!name || !name->is(Json::Kind::String)) return;
  const JsonText text = parse_json_text(Inputs().text(name->path()), name->path());
  put(document, item, with_paths_moved(text, {name->path(), document.file(item.file).path}));
}

// The places under `at` whose material is written out as `dump`.
void find_materials(const Address& at, const JsonText& value, const std::string& dump,
                    std::vector<Address>& found) {
  if (!value.may_have("\"material") && (at.path.empty() || at.path.back().key != "materials")) return;
  for (size_t i = 0; i < value.entries().size(); ++i) {
    const JsonText::Entry& entry = value.entries()[i];
    const Address inner = at / (value.is_array() ? JsonStep(i) : JsonStep(entry.key));
    const bool replaces_part = at.path.size() > 1 && at.path.back().key == "materials";
    if ((entry.key == "material" || replaces_part) && entry.value.is_object()) {
      if (Json::parse(entry.value.text(), {}).dump() == dump) found.push_back(inner);
    } else {
      find_materials(inner, entry.value, dump, found);
    }
  }
}

// Materials that one file writes out alike are one material, so all of them change.
std::vector<Address> copies_of(const Document& document, const Address& material) {
  std::vector<Address> copies;
  find_materials({material.file}, document.file(material.file).root,
                 Json::parse(document.find(material)->text(), {}).dump(), copies);
  return copies;
}

bool write_to_owner(Document& document, Address owner, const std::string& owner_path,
                    const Setting& setting) {
  const std::string key = setting.path().substr(owner_path.size() + 1);
  if (owner_path.starts_with("objects.")) {
    if (key != "position" && key != "rotation" && key != "scale") owner = owner / "set";
  } else if (owner_path.starts_with("lights.")) {
    if (key == "direction")
      document.set_root(owner.file, with_removed(document.file(owner.file).root, (owner / "target").path));
  } else if (owner_path.starts_with("materials.")) {
    if (key.starts_with("painted.")) return false;
    for (const Address& copy :
         owner_path.starts_with("materials.#") ? copies_of(document, owner) : std::vector<Address>())
      put(document, copy / key, setting.param(), setting.value());
  } else {
    if (key == "position" && owner.path[0].key != "effects") return false;  // an object places this item
    inline_item(document, owner);
  }
  put(document, owner / key, setting.param(), setting.value());
  return true;
}

// A material from an MTL file becomes one of the scene's, which takes its place by name.
bool write_mesh_material(Document& document, const World& world, const Setting& setting) {
  const auto prefix_of = [](const Material& material) { return "materials." + material.name + "."; };
  const auto material = std::ranges::find_if(world.materials, [&](const Material& one) {
    return setting.path().starts_with(prefix_of(one)) &&
           std::ranges::any_of(one.values, [&](const auto& value) { return value.second == &setting; });
  });
  if (material == world.materials.end() || material->name == "default" ||
      material->name.find('#') != std::string::npos) {
    return false;
  }
  const std::string prefix = prefix_of(*material);
  const Address address{0, {"materials", material->name}};
  const bool is_new = document.find(address) == nullptr;
  if (is_new && world.settings.find(prefix + opacity_map_key) != nullptr)
    put(document, address / "effects", JsonText(fmt::format(R"(["{}"])", opacity_map_effect)));
  for (const Setting& own : world.settings.all()) {
    if (own.path().starts_with(prefix) && (&own == &setting || (is_new && own.from(Source::Scene))) &&
        !own.path().ends_with(".painted.vertex_tint")) {
      put(document, address / own.path().substr(prefix.size()), own.param(),
          &own == &setting ? own.value() : own.from(Source::Scene).value_or(Value{}));
    }
  }
  return true;
}

void write_effect_value(Document& document, const Setting& enabled, const Setting& setting) {
  const size_t dot = setting.path().find('.');
  const Address effect{0, {"effects", setting.path().substr(0, dot)}};
  const JsonText* named = document.find(effect);
  if (&setting == &enabled && (named == nullptr || !named->is_object()))
    return put(document, effect, setting.param(), setting.value());
  // Naming an effect would switch it on.
  const bool is_off = enabled.from(Source::Scene).value_or(enabled.param().initial).number.x == 0;
  if (named == nullptr && is_off) put(document, effect, JsonText("false"));
  put(document, effect / setting.path().substr(dot + 1), setting.param(), setting.value());
}

}  // namespace

bool write_setting(Document& document, const Document::Snapshot& built, const World& world,
                   const Setting& setting) {
  const std::string& path = setting.path();
  if (const auto* owner = owner_of(world, path)) {
    const auto address = follow(document, built, owner->second);
    return address && write_to_owner(document, *address, owner->first, setting);
  }
  if (path.starts_with("materials.")) return write_mesh_material(document, world, setting);
  const Setting* enabled = world.settings.find(path.substr(0, path.find('.')) + ".enabled");
  if (enabled == nullptr || std::ranges::count(path, '.') != 1) return false;
  write_effect_value(document, *enabled, setting);
  return true;
}

bool belongs_to_item(const World& world, const Setting& setting) {
  const auto* owner = owner_of(world, setting.path());
  return owner != nullptr &&
         (!owner->first.starts_with("materials.") || owner->first.starts_with("materials.#"));
}

JsonText with_switch_opened(const JsonText& root, const JsonPath& path) {
  const JsonText* effect =
      path.size() > 2 && path[0].key == "effects" ? root.find({path[0], path[1]}) : nullptr;
  if (effect == nullptr || effect->is_object()) return root;
  return with_set(root, {path[0], path[1]},
                  JsonText(effect->text() == "false" ? R"({"enabled": false})" : "{}"));
}

std::string json_color(vec3 linear) {
  const vec3 steps = glm::round(srgb_from_linear(glm::clamp(linear, 0.0F, 1.0F)) * 255.0F);
  if (glm::distance(linear_from_srgb(steps / 255.0F), linear) > 1e-5F)
    return fmt::format("[{:.4g}, {:.4g}, {:.4g}]", linear.r, linear.g, linear.b);
  const ivec3 bytes(steps);
  return fmt::format(R"("#{:02x}{:02x}{:02x}")", bytes.r, bytes.g, bytes.b);
}

}  // namespace grotto
