#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/param.h"
#include "effect/lesson.h"
#include "effect/pass.h"
#include "effect/source.h"

namespace grotto {

// An array that scenes fill, declared a field at a time: `uniform float emitters[].rate = 1.0;`.
struct ParamList {
  std::string name;
  std::vector<Param> fields;
};

enum class MaterialBlend { Opaque, Alpha, Additive };
inline const std::vector<std::string> material_blend_names{"opaque", "alpha", "additive"};

// One folder of GLSL with its effect.json. docs/effect-format.md describes it.
struct Effect {
  std::string name;
  Path folder;
  bool pipeline = false;  // part of the fixed pipeline rather than a listed effect

  std::string summary;
  std::string known_from;
  int order = 0;                   // of its hooks among other effects'
  std::vector<std::string> needs;  // it runs only while these do
  std::vector<std::string> tags;   // that its GLSL and passes refer to

  // A material effect acts on the materials that stack it, which can override its parameters.
  bool material = false;
  MaterialBlend blend = MaterialBlend::Opaque;
  bool reads_paint = false;
  bool two_sided = false;

  Param enabled;                 // on by default only where the manifest says so
  bool required = false;         // cannot be switched off
  std::optional<Param> variant;  // an Enum
  std::vector<Param> params;
  std::vector<ParamList> lists;
  // Named sets of values: for the effect itself under "", and for the items of each list under its name.
  std::map<std::string, std::vector<Json>> presets;

  std::vector<LessonStep> lesson;  // "how_it_works"
  Expression memory{0.5};          // seconds for which a drawn frame shows in later ones

  std::vector<ResourceSpec> resources;
  std::vector<PassSpec> passes;
  std::map<Path, SourceFile> sources;
  std::set<std::string, std::less<>> variables;  // names that get the effect's prefix
  std::set<std::string, std::less<>> functions;

  // Set when the folder failed to load. Only a scene that uses the effect fails for it.
  std::optional<Error> error;

  const Param* find_param(std::string_view param_name) const;
  const ParamList* find_list(std::string_view list_name) const;
  // The function of this name in hooks.glsl.
  const SourceFunction* find_hook(std::string_view hook) const;
  Path hooks_file() const { return folder / "hooks.glsl"; }
  Path demo_file() const { return folder / "demo.json"; }
};

// Never throws: see Effect::error.
Effect load_effect(const Path& folder, bool pipeline, Inputs& inputs);

}  // namespace grotto
