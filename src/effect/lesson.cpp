#include "effect/lesson.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "effect/library.h"

namespace grotto {
namespace {

// "FILE" or "FILE#FUNCTION".
void read_source(const Json& json, const Effect& effect, LessonStep& step) {
  const std::string& text = json.string();
  const size_t mark = text.find('#');
  step.source = (effect.folder / text.substr(0, mark)).lexically_normal();
  if (std::error_code missing; !is_regular_file(step.source, missing)) json.fail("there is no such file");
  if (mark == std::string::npos) return;
  const std::string wanted = text.substr(mark + 1);
  std::vector<std::string> names;
  for (const auto& [file, source] : effect.sources) {
    if (file.lexically_normal() != step.source) continue;
    for (const SourceFunction& function : source.functions) {
      if (function.name == wanted) step.line = function.line;
      names.push_back(function.name);
    }
  }
  if (step.line == 0) json.fail(unknown_name("function", wanted, names));
}

// What each of an effect's parameters is called after "EFFECT.".
std::map<std::string, const Param*> params_of(const Effect& effect) {
  std::map<std::string, const Param*> params{{"enabled", &effect.enabled}};
  if (effect.variant) params["variant"] = &*effect.variant;
  for (const Param& param : effect.params) params[param.name] = &param;
  for (const ParamList& list : effect.lists) {
    for (const Param& field : list.fields) params[list.name + "." + field.name] = &field;
  }
  return params;
}

void check_view(const LessonStep& step, const Library& library) {
  std::vector<std::string> names;
  for (const auto& [name, effect] : library.effects()) {
    if (effect.error && step.view.starts_with(name + "_")) return;
    for (const ResourceSpec& resource : effect.resources) {
      if (resource.format != nullptr) names.push_back(resource.name);
    }
  }
  if (std::ranges::count(names, step.view) == 0)
    throw Error(step.place, unknown_name("texture", step.view, names));
}

LessonStep read_step(const Json& json, const Effect& effect) {
  Fields fields(json, "lesson_step");
  LessonStep step{.title = fields.require({"title", "A word or two", "string"}).string(),
                  .text = fields.require({"text", "A sentence or two", "string"}).string(),
                  .settings = fields.members({"set", "Values that hold during the step"}),
                  .place = json.place()};
  if (fields.get({"view", "The texture to show"}, step.view)) {
    const std::string own = effect.name + "_" + step.view;
    if (std::ranges::count(effect.resources, own, &ResourceSpec::name) > 0) step.view = own;
  }
  if (fields.get({"show", "A GLSL expression for the colour shown"}, step.show) && step.view.empty())
    step.view = "scene_color";
  fields.get({"level", "The mip level to show"}, step.level, {0, 31});
  fields.get({"slice", "How far into a volume to show"}, step.slice, {0, 1});
  if (const auto source = fields.take({"source", "A file in the folder, or FILE#FUNCTION", "string"}))
    read_source(*source, effect, step);
  fields.finish();
  return step;
}

bool passes(Inputs& inputs, const std::function<void()>& check) {
  try {
    check();
    return true;
  } catch (const Error& error) {
    inputs.warn({}, error.what());
    return false;
  }
}

}  // namespace

std::vector<LessonStep> read_lesson(const std::vector<Json>& steps, const Effect& effect, Inputs& inputs) {
  std::vector<LessonStep> lesson;
  for (const Json& json : steps) passes(inputs, [&] { lesson.push_back(read_step(json, effect)); });
  return lesson;
}

const Param* lesson_param(const Json& setting, const Effect& effect, const Library& library) {
  const std::string& path = setting.key();
  const size_t dot = path.find('.');
  const std::string head = path.substr(0, dot);
  const bool own = dot == std::string::npos || effect.find_list(head) != nullptr;
  const Effect* owner = own ? &effect : library.find(head);
  if (owner != nullptr && owner->error) return nullptr;
  const auto params = params_of(own ? effect : library.at(head, setting.place()));
  const std::string name = own ? path : path.substr(dot + 1);
  if (const auto found = params.find(name); found != params.end()) return found->second;
  setting.fail(unknown_name("parameter", name, keys_of(params)));
}

void check_lesson(Effect& effect, const Library& library, Inputs& inputs) {
  std::erase_if(effect.lesson, [&](const LessonStep& step) {
    return !passes(inputs, [&] {
      if (!step.view.empty()) check_view(step, library);
      for (const Json& setting : step.settings) {
        if (const Param* param = lesson_param(setting, effect, library)) param->read(setting);
      }
    });
  });
}

}  // namespace grotto
