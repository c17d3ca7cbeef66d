#include "tools/inventory.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "assets/image.h"
#include "edit/paths.h"
#include "effect/baked_texture.h"
#include "scene/batching.h"
#include "tools/advice.h"

namespace grotto {
namespace {

// Counts objects from their parts, which come one after another and share a seed.
class ObjectCounter {
 public:
  void add(const Instance& instance, size_t& objects) {
    if (objects == 0 || instance.seed != last_seed_) ++objects;
    last_seed_ = instance.seed;
  }

 private:
  uint32_t last_seed_ = 0;
};

std::string name_of(const MeshSource& source, const SceneFile& file) {
  const Json& shape = source.shape;
  const auto named = file.shapes.by_name.find(shape.key());
  const auto type = shape.find("type");
  const auto obj = shape.is(Json::Kind::String) ? shape : shape.find("file");
  std::string name = obj ? obj->string() : fmt::format("({})", type ? type->string() : "group");
  if (named != file.shapes.by_name.end() && identity_of(named->second) == identity_of(shape))
    name = named->first;
  constexpr std::array forms{"", " (mirrored)", " (shards)"};
  return name + forms[static_cast<size_t>(source.form)];
}

class Stocktaker {
 public:
  Stocktaker(const World& world, const Library& library)
      : world_(world),
        file_(*world.file),
        library_(library),
        composer_(library, inputs_, 460),
        references_(file_) {
    for (const auto& [name, effect] : library.effects()) {
      if (is_running(effect, library, world.settings)) running_.push_back(&effect);
    }
    for (const Model& model : world.models) references_.add_model(model.name);
  }

  Inventory take(const std::vector<std::string>& warnings) {
    for (const Material& material : world_.materials) add_material(material);
    for (size_t mesh = 0; mesh < world_.meshes.size(); ++mesh) add_mesh(mesh);
    count_instances();
    add_effect_textures();
    add_unused_materials();
    add_unused_shapes();
    measure_textures();
    add_missing(warnings);
    return std::move(result_);
  }

 private:
  struct MaterialRows {
    size_t row = 0;
    std::set<size_t> textures;
    size_t multi_draw = 0;
  };

  size_t texture_row(const Path& file) {
    const auto [entry, added] = texture_rows_.try_emplace(absolute_path(file), result_.textures.size());
    if (added) result_.textures.push_back({{file.filename(), file}});
    return entry->second;
  }

  // Objects' own values and tags make several Materials of one name. They share a row unless their stacks
  // differ.
  void add_material(const Material& material) {
    const auto [entry, added] =
        material_rows_.try_emplace({material.name, material.stack}, result_.materials.size());
    if (added) result_.materials.push_back(describe(material));
    const Batching batching(material, running_);
    const size_t multi_draw = multi_draws_.try_emplace(batching.draw_key, multi_draws_.size()).first->second;
    MaterialRows& rows = rows_.emplace_back(MaterialRows{entry->second, {}, multi_draw});
    for (const auto& [param, setting] : material.values) {
      if (param->type != ParamType::Texture || setting->value().text.empty()) continue;
      const size_t row = texture_row(setting->value().text);
      rows.textures.insert(row);
      result_.textures[row].materials.insert(material.name);
      result_.materials[rows.row].textures.insert(result_.textures[row].name);
    }
    result_.multi_draws = multi_draws_.size();
  }

  MaterialUse describe(const Material& material) const {
    MaterialUse use{
        {material.name}, material_blend_names[static_cast<size_t>(material.blend)], {}, &material};
    if (file_.materials.has(material.name))
      use.source = short_place(file_.materials.by_name.at(material.name));
    for (const Effect* effect : std::span(material.stack).subspan(1)) use.effects.insert(effect->name);
    return use;
  }

  void add_mesh(size_t index) {
    const Mesh& mesh = *world_.meshes[index];
    const MeshSource& source = world_.mesh_sources[index];
    result_.meshes.push_back({{name_of(source, file_), short_place(source.shape)},
                              mesh.triangle_count(),
                              mesh.vertices.size(),
                              std::span(mesh.vertices).size_bytes() + std::span(mesh.indices).size_bytes()});
    result_.meshes.back().mesh = &mesh;
  }

  void note_piece(const Instance& instance) {
    if (!pieces_.insert({instance.mesh, instance.part, instance.material}).second) return;
    MeshUse& mesh = result_.meshes[instance.mesh];
    mesh.materials.insert(world_.materials[instance.material].name);
    if (batches_.insert({instance.mesh, instance.part, rows_[instance.material].multi_draw}).second)
      ++mesh.batches;
  }

  void count_instances() {
    ObjectCounter all;
    std::vector<ObjectCounter> meshes(result_.meshes.size());
    std::vector<ObjectCounter> materials(result_.materials.size());
    std::vector<ObjectCounter> textures(result_.textures.size());
    for (const auto* list : {&world_.fixed, &world_.moving}) {
      for (const Instance& instance : *list) {
        note_piece(instance);
        meshes[instance.mesh].add(instance, result_.meshes[instance.mesh].objects);
        result_.meshes[instance.mesh].moves |= list == &world_.moving;
        if (world_.mesh_sources[instance.mesh].form == MeshSource::Form::Shards) continue;
        const MaterialRows& rows = rows_[instance.material];
        all.add(instance, result_.objects);
        materials[rows.row].add(instance, result_.materials[rows.row].objects);
        for (const size_t row : rows.textures) textures[row].add(instance, result_.textures[row].objects);
      }
    }
    for (const Model& model : world_.models) {
      for (const Instance& piece : model.pieces) note_piece(piece);
    }
  }

  void add_effect_textures() {
    for (const Setting& setting : world_.settings.all()) {
      const ParamType type = setting.param().type;
      if ((type != ParamType::Texture && type != ParamType::Model) || setting.value().text.empty()) continue;
      const Effect* effect = library_.find(setting.path().substr(0, setting.path().find('.')));
      if (effect == nullptr) continue;
      const bool runs = std::ranges::count(running_, effect) > 0;
      if (type == ParamType::Model) {
        add_placer(*effect, setting.value().text);
      } else if (runs && !(effect->material && effect->passes.empty())) {
        result_.textures[texture_row(setting.value().text)].effects.insert(effect->name);
      } else if (setting.from(Source::Scene)) {
        idle_textures_.emplace(texture_row(setting.value().text),
                               fmt::format(R"(nothing that runs reads "{}")", setting.path()));
      }
    }
  }

  void add_placer(const Effect& effect, const std::string& model_name) {
    const auto model = std::ranges::find(world_.models, model_name, &Model::name);
    if (model == world_.models.end()) return;
    for (const Instance& piece : model->pieces) result_.meshes[piece.mesh].effects.insert(effect.name);
  }

  void add_unused_materials() {
    std::set<std::string> used;
    for (const MaterialUse& use : result_.materials) used.insert(use.name);
    for (const auto& [name, json] : file_.materials.by_name) {
      if (used.contains(name)) continue;
      MaterialUse use{{name, short_place(json), 0, {}, {{Mark::Unused, "nothing is drawn with it"}}}};
      if (json.is(Json::Kind::Object)) read_unused(json, use);
      result_.materials.push_back(std::move(use));
    }
  }

  // A scene loads whatever an unused material holds, so this passes over what makes no sense.
  void read_unused(const Json& json, MaterialUse& use) {
    for (const Json& effect : one_or_many(json.find("effects"))) {
      if (effect.is(Json::Kind::String)) use.effects.insert(effect.string());
    }
    for (const Json& value : json.members()) {
      const size_t dot = value.key().find('.');
      const Effect* effect =
          library_.find(dot == std::string::npos ? "material" : value.key().substr(0, dot));
      const Param* param = effect == nullptr ? nullptr : effect->find_param(value.key().substr(dot + 1));
      if (param == nullptr || param->type != ParamType::Texture) continue;
      if (!value.is(Json::Kind::String) || value.string().empty()) continue;
      const size_t row = texture_row(value.path());
      use.textures.insert(result_.textures[row].name);
      idle_textures_.emplace(row, fmt::format(R"(only the unused material "{}" names it)", use.name));
    }
  }

  void add_unused_shapes() {
    for (const auto& [name, json] : file_.shapes.by_name) {
      if (references_.reaches(json, file_.shapes)) continue;
      result_.meshes.push_back({{name, short_place(json), 0, {}, {{Mark::Unused, "nothing places it"}}}});
    }
  }

  void measure(TextureUse& texture) {
    size_t texel_bytes = 8;
    if (Path(texture.source).extension() == ".glsl") {
      texture.size = ivec2(baked_texture_side(compose_baked_texture(texture.source, composer_)));
    } else {
      const Image header = load_image_header(texture.source, inputs_);
      texture.size = {header.width, header.height};
      if (header.depth == Image::Depth::Bits8) texel_bytes = 4;
    }
    for (ivec2 level = texture.size; level.x + level.y > 0; level /= 2)
      texture.bytes += texel_bytes * std::max(level.x, 1) * std::max(level.y, 1);
  }

  void measure_textures() {
    for (size_t row = 0; row < result_.textures.size(); ++row) {
      TextureUse& texture = result_.textures[row];
      const auto& users = texture.materials.empty() ? texture.effects : texture.materials;
      if (users.empty()) texture.remarks.push_back({Mark::Unused, idle_textures_.at(row)});
      const std::string used_by = users.empty() ? idle_textures_.at(row) : listed(users);
      if (Stamp::of(texture.source) == Stamp{}) {
        result_.missing.push_back({"texture", texture.source, used_by});
        continue;
      }
      try {
        measure(texture);
      } catch (const Error&) {
        result_.missing.push_back({"unreadable texture", texture.source, used_by, !users.empty()});
      }
    }
    std::erase_if(result_.textures, [](const TextureUse& texture) { return texture.bytes == 0; });
  }

  // What an OBJ file or a shape names in vain is known only to the loaders, which warn of it.
  void add_missing(const std::vector<std::string>& warnings) {
    constexpr std::array<std::pair<std::string_view, const char*>, 3> causes{
        {{R"(: cannot find the material library ")", "material library"},
         {R"(: no material library defines ")", "material"},
         {R"(: unknown material ")", "material"}}};
    for (const std::string& warning : warnings) {
      for (const auto& [cause, kind] : causes) {
        const size_t at = warning.find(cause);
        if (at == std::string::npos) continue;
        const size_t name = at + cause.size();
        result_.missing.push_back(
            {kind, warning.substr(name, warning.find('"', name) - name), warning.substr(0, at)});
      }
    }
  }

  const World& world_;
  const SceneFile& file_;
  const Library& library_;
  Inputs inputs_;
  Composer composer_;
  References references_;
  std::vector<const Effect*> running_;
  Inventory result_;
  std::vector<MaterialRows> rows_;  // for each of World::materials
  std::map<std::pair<std::string, std::vector<const Effect*>>, size_t> material_rows_;
  std::map<Path, size_t> texture_rows_;
  std::map<size_t, std::string> idle_textures_;  // why each would be unused
  std::map<std::string, size_t> multi_draws_;
  std::set<std::array<size_t, 3>> pieces_;   // mesh, part and material
  std::set<std::array<size_t, 3>> batches_;  // mesh, part and multi-draw
};

}  // namespace

Inventory take_inventory(const World& world, const Library& library,
                         const std::vector<std::string>& warnings) {
  Inventory inventory = Stocktaker(world, library).take(warnings);
  add_advice(inventory);
  return inventory;
}

}  // namespace grotto
