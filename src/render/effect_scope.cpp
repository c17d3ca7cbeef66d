#include "render/effect_scope.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace grotto {
namespace {

// Splits ".x" and its like off the end of a name.
std::pair<std::string, int> split_component(const std::string& name) {
  const size_t component = std::string_view("xyzw").find(name.back());
  if (name.size() < 3 || name[name.size() - 2] != '.' || component == std::string_view::npos)
    return {name, 0};
  return {name.substr(0, name.size() - 2), component};
}

}  // namespace

Bounds scene_bounds(const World& world) {
  return world.bounds.empty() ? Bounds{vec3(-1), vec3(1)} : world.bounds;
}

std::optional<double> EffectScope::lookup(const std::string& name, const std::string& item) const {
  const std::string own = effect_.name + ".";
  if (const auto value = built_in(name)) return value;
  if (const auto value = item.empty() ? std::nullopt : setting(own + item + "." + name)) return value;
  if (const auto value = setting(own + name)) return value;
  if (const auto value = setting(name)) return value;

  const Symbols& symbols = context_.composer.symbols();
  auto found = symbols.find(effect_.name + "_" + name);
  if (found == symbols.end()) found = symbols.find(name);
  if (found == symbols.end()) return {};
  const Symbol& symbol = found->second;
  switch (symbol.kind) {
    case Symbol::Kind::ListCount:
      return context_.records.list(symbol.list).count;
    case Symbol::Kind::Choice:
      return symbol.index;
    case Symbol::Kind::Variant:
      return context_.configuration.variants.at(symbol.effect) == symbol.index;
    case Symbol::Kind::Enabled:
      return context_.configuration.runs(symbol.effect);
    default:
      return {};
  }
}

std::optional<double> EffectScope::setting(const std::string& path) const {
  const auto [stem, component] = split_component(path);
  const Setting* found = context_.world.settings.find(stem);
  if (found == nullptr) return {};
  consulted_.try_emplace(found, found->value());
  const std::string& text = found->value().text;
  if (found->param().type == ParamType::Points) {
    const auto set = std::ranges::find(context_.world.point_sets, text, &PointSet::name);
    return set == context_.world.point_sets.end() ? 0 : set->points.size();
  }
  if (found->param().type == ParamType::Model) {
    const auto model = std::ranges::find(context_.world.models, text, &Model::name);
    return model == context_.world.models.end() ? 0 : model->pieces.size();
  }
  return found->value().number[component];
}

std::optional<double> EffectScope::built_in(const std::string& name) const {
  if (name == "quality") return context_.configuration.quality;
  if (name == "pass_index") return pass_index;
  if (name == "screen.width") return screen_.x;
  if (name == "screen.height") return screen_.y;
  if (name == "scene.lights") return lights_;
  if (name.starts_with("scene.m")) {
    const auto [stem, component] = split_component(name);
    const Bounds bounds = scene_bounds(context_.world);
    if (stem == "scene.min" || stem == "scene.max")
      return (stem == "scene.min" ? bounds.min : bounds.max)[std::min(component, 2)];
  }
  if (name.starts_with("hooks.")) {
    return std::ranges::count_if(context_.configuration.running, [&](const Effect* effect) {
      return effect->find_hook(name.substr(name.find('.') + 1)) != nullptr;
    });
  }
  return {};
}

int64_t EffectScope::count(const Expression& expression, int64_t least, int64_t most) const {
  const double value = std::ceil(expression.evaluate(*this) - 1e-6);
  if (value > static_cast<double>(most))
    throw Error(expression.place(), fmt::format("this comes to {:.0f}, over the limit of {}", value, most));
  return static_cast<int64_t>(std::max(value, static_cast<double>(least)));
}

}  // namespace grotto
