#include "scene/batching.h"

#include <fmt/core.h>

#include <algorithm>

namespace grotto {
namespace {

bool changes_outline(const Effect* effect) {
  return moves_vertices(effect) || effect->find_hook("clip") != nullptr;
}

std::string program_key(const std::vector<const Effect*>& stack, const Material& material) {
  std::string key;
  for (const Effect* effect : stack) {
    key += effect->name + '\0';
    for (const Param& param : effect->params) {
      if (param.type == ParamType::Texture) key += material.values.at(&param)->value().text + '\0';
    }
  }
  return key;
}

}  // namespace

bool moves_vertices(const Effect* effect) { return effect->find_hook("vertex") != nullptr; }

Batching::Batching(const Material& material, std::span<const Effect* const> running) : blend(material.blend) {
  for (const Effect* effect : material.stack) {
    if (std::ranges::count(running, effect) > 0) {
      stack.push_back(effect);
    } else if (effect->blend == material.blend) {
      blend = MaterialBlend::Opaque;
    }
  }
  for (const Effect* effect : stack) {
    if (blend != MaterialBlend::Opaque || changes_outline(effect)) draw_stack.push_back(effect);
  }
  surface_key = program_key(stack, material);
  draw_key =
      fmt::format("{} {} {}", static_cast<int>(blend), material.two_sided, program_key(draw_stack, material));
}

}  // namespace grotto
