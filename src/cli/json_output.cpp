#include "cli/json_output.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace grotto::cli {
namespace {

using Output = nlohmann::ordered_json;

std::string text_of(const Output& document) {
  return document.dump(2, ' ', false, Output::error_handler_t::replace) + "\n";
}

// By way of the shortest text for a float, so that 0.1 does not grow to 17 digits.
double short_number(double number) { return std::stod(fmt::format("{}", static_cast<float>(number))); }

Output point_json(vec3 point) {
  return {short_number(point.x), short_number(point.y), short_number(point.z)};
}

Output param_json(const Param& param) {
  Output json{{"name", param.name},
              {"type", param.type_name()},
              {"default", Output::parse(param.format(param.initial))},
              {"min", param.range ? Output(short_number(param.range->min)) : Output()},
              {"max", param.range ? Output(short_number(param.range->max)) : Output()},
              {"doc", param.doc}};
  if (param.type == ParamType::Enum) json["choices"] = param.choices;
  return json;
}

Output effect_json(const Effect& effect) {
  Output params = Output::array();
  for (const Param& param : effect.params) params.push_back(param_json(param));
  Output lists = Output::object();
  for (const ParamList& list : effect.lists) {
    for (const Param& field : list.fields) lists[list.name].push_back(param_json(field));
  }
  Output json{{"name", effect.name},
              {"summary", effect.summary},
              {"material", effect.material},
              {"variants", effect.variant ? effect.variant->choices : std::vector<std::string>()},
              {"params", params},
              {"lists", lists},
              {"needs", effect.needs},
              {"how_it_works", Output::array()}};
  for (const LessonStep& step : effect.lesson) {
    json["how_it_works"].push_back({{"title", step.title}, {"text", step.text}});
  }
  if (effect.error) json["error"] = effect.error->what();
  return json;
}

}  // namespace

std::string findings_json(const std::vector<Finding>& findings) {
  Output document = Output::array();
  for (const Finding& finding : findings) {
    Output json{{"file", finding.file},
                {"ok", finding.errors.empty()},
                {"errors", finding.errors},
                {"warnings", finding.warnings}};
    if (const auto& mesh = finding.mesh) {
      json["triangles"] = mesh->triangles;
      json["area"] = mesh->area;
      json["bounds"] = {{"min", point_json(mesh->bounds.min)}, {"max", point_json(mesh->bounds.max)}};
    }
    if (finding.image_size) {
      json["width"] = finding.image_size->x;
      json["height"] = finding.image_size->y;
    }
    document.push_back(json);
  }
  return text_of(document);
}

std::string listing_json(const std::vector<SceneSummary>& scenes, const Library& library) {
  Output document{{"scenes", Output::array()}, {"effects", Output::array()}, {"pipeline", Output::array()}};
  for (const SceneSummary& scene : scenes) {
    document["scenes"].push_back({{"name", scene.name},
                                  {"title", scene.title},
                                  {"description", scene.description},
                                  {"file", scene.file.string()}});
  }
  for (const auto& [name, effect] : library.effects()) {
    document[effect.pipeline ? "pipeline" : "effects"].push_back(effect_json(effect));
  }
  return text_of(document);
}

}  // namespace grotto::cli
