#pragma once

#include <deque>
#include <set>
#include <span>
#include <unordered_map>

#include "scene/effect_settings.h"
#include "scene/scene_file.h"
#include "scene/world.h"

namespace grotto {

constexpr size_t max_stack = 16;

// A parameter as a material's JSON spells it.
std::string material_key(const Effect& effect, const Param& param);

// What an object does to the materials of everything in it.
struct Look {
  struct Override {
    std::string key;  // "color" or "dissolve.amount"
    Json source;      // the value, or the path of the track that gives it
    bool from_track = false;
    const Setting* setting = nullptr;  // made when a material first has this key
  };

  struct Replacement {
    uint32_t material = 0;
    Json source;
  };

  std::string path;  // of its settings: "objects.NAME"
  std::optional<uint32_t> material;
  std::map<std::string, Replacement> replacements;
  std::vector<const Effect*> effects;
  std::vector<Override> overrides;
  std::set<std::string> met;  // the names of the materials that it was applied to
};

// Makes materials and their settings. Only those that an instance ends up with reach World::materials.
class Materials {
 public:
  Materials(const Definitions& definitions, EffectSettings& settings, Inputs& inputs, World& world);

  // Reads "material", "materials", "set" and an array of "effects". Null when they change nothing.
  // `tracked` are the overrides that tracks ask of the object.
  Look* read_look(Fields& fields, const std::string& object_name, std::vector<Look::Override> tracked = {});
  uint32_t read_tags(Fields& fields);
  uint32_t tag_bit(const std::string& name, const Place& place);

  // The index in World::materials for a part of `mesh`, built from `shape`. `looks` has the outermost first.
  uint32_t resolve(const Mesh& mesh, const MeshPart& part, const Json& shape, std::span<Look* const> looks,
                   uint32_t tags);
  // Refuses replacements and overrides that matched nothing.
  void finish() const;

 private:
  uint32_t from_scene(const Json& name_or_material);
  uint32_t define(const Json& json, const std::string& name);
  uint32_t from_mesh(const MeshMaterial& source, const Json& shape);
  uint32_t dressed(uint32_t base, Look& look);
  uint32_t untinted(uint32_t base);
  uint32_t publish(uint32_t draft, uint32_t tags);

  std::vector<const Effect*> read_stack(const std::optional<Json>& names) const;
  void stack(Material& material, const Effect& effect, const Place& place = {});
  Material start(const std::string& name, const std::vector<const Effect*>& effects, const Place& place);
  uint32_t add(Material material);

  const Definitions& definitions_;
  EffectSettings& settings_;
  Inputs& inputs_;
  World& world_;
  std::deque<Material> drafts_;
  std::deque<Look> looks_;
  std::unordered_map<std::string, Look*> shared_looks_;
  std::unordered_map<std::string, uint32_t> by_identity_;
  std::unordered_map<std::string, int> name_uses_;
  std::unordered_map<const MeshMaterial*, uint32_t> by_mesh_;
  std::unordered_map<uint32_t, uint32_t> untinted_;
  std::map<std::pair<uint32_t, const Look*>, uint32_t> dressed_;
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> published_;
};

}  // namespace grotto
