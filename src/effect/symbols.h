#pragma once

#include <array>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>

#include "effect/library.h"

namespace grotto {

// A name that shaders use without declaring it.
struct Symbol {
  enum class Kind {
    Param,           // water_level
    MaterialParam,   // sway_strength: a variable that use_material() fills
    Choice,          // particles_shape_sphere
    IsSet,           // material_color_map_set, sky_clouds_set
    HasLamps,        // has_lamps, has_shadowed_lamps, has_spot_lamps
    Enabled,         // water_enabled
    Variant,         // shoreline_variant_depth
    List,            // particles_emitters(i), particles_emitters_item
    ListCount,       // particles_emitters_count
    ListRecord,      // where the list starts among the records
    MaterialRecord,  // where a material effect's values lie in a material's record, and its bit
    Tag,             // tag_terrain
    Resource,        // ripples_height
    Image,           // ripples_height_image
    Previous,        // ripples_height_previous
    Words,           // lighting_clusters_words
    Quads,           // lighting_clusters_quads
  };

  Kind kind = Kind::Param;
  const Effect* effect = nullptr;
  const Param* param = nullptr;
  const ParamList* list = nullptr;
  const ResourceSpec* resource = nullptr;
  int index = 0;
};

using Symbols = std::map<std::string, Symbol, std::less<>>;
Symbols collect_symbols(const Library& library);

// Where parameters lie in a record of four-word texels. Textures take no room.
struct RecordLayout {
  explicit RecordLayout(std::span<const Param> params);

  std::vector<int> words;  // the first word of each parameter
  int texels = 0;
};

// What decides the text of shaders.
struct Configuration {
  std::vector<const Effect*> running;  // in the order of their hooks
  std::vector<const Effect*> stacked;  // the running effects that some material stacks
  std::map<const Effect*, int> variants;
  int quality = 2;
  bool software = false;                        // whether the driver runs shaders on the CPU
  std::array<bool, 3> lamps{true, true, true};  // whether the scene has any, any shadowed and any spot

  bool runs(const Effect* effect) const;
  bool operator==(const Configuration&) const = default;
};

// Whether an effect is switched on, along with all that it needs.
bool is_running(const Effect& effect, const Library& library, const Settings& settings);

// Whether the parameter of an IsSet symbol may be compiled in as unset.
using AssumeUnset = std::function<bool(const Symbol&)>;

// GLSL that declares those of `names` that are symbols, and defines use_material().
std::string declare_symbols(const std::set<std::string_view>& names, const Symbols& symbols,
                            const Configuration& configuration, const AssumeUnset& assume_unset);

}  // namespace grotto
