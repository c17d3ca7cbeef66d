#include "app/recovery.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <set>

#include "render/pipeline.h"

namespace grotto {
namespace {

// Reading back more than this is worth it only for what is known to carry over from frame to frame.
constexpr size_t small_resource_bytes = size_t{1} << 20;

// Those of its own effect. The pipeline's are drawn anew each frame, or heal themselves.
std::vector<Resource*> resources_written_by(const EffectPass& pass, const Pipeline& pipeline) {
  std::vector<Resource*> resources;
  if (pass.effect.pipeline || !pass.active()) return resources;
  const auto written = pass.written();
  for (const ResourceSpec& spec : pass.effect.resources) {
    Resource* resource = pipeline.context().resources.find(spec.name);
    if (resource != nullptr && written.contains(&spec)) resources.push_back(resource);
  }
  return resources;
}

// A buffer may hold integers too, so only the bit patterns that arithmetic produces count.
bool is_poisoned(const gl::Buffer& buffer) {
  constexpr std::array infinities_and_nans{0x7F800000U, 0xFF800000U, 0x7FC00000U, 0xFFC00000U, 0x7FFFFFFFU};
  const std::vector<std::byte> bytes = buffer.read();
  for (size_t at = 0; at < bytes.size(); at += sizeof(uint32_t)) {
    uint32_t word = 0;
    std::memcpy(&word, &bytes[at], sizeof(word));
    constexpr uint32_t exponent = 0x7F800000U;
    if ((word & exponent) == exponent && std::ranges::count(infinities_and_nans, word) > 0) return true;
  }
  return false;
}

bool is_poisoned(const Resource& resource) {
  const TextureFormat* format = resource.need().shape.format;
  if (format == nullptr) return is_poisoned(resource.buffer());
  if (format->kind != TextureFormat::Kind::Float) return false;
  // By its square, so that a value on its way to overflowing counts too.
  return std::ranges::any_of(resource.texture().read(0),
                             [](vec4 texel) { return !std::isfinite(glm::dot(texel, texel)); });
}

// Of what people set. Tracks and events change all the time.
size_t fingerprint_of(const Settings& settings) {
  size_t hash = 0;
  const auto add = [&](const void* data, size_t bytes) {
    hash = hash * 31 + std::hash<std::string_view>()({static_cast<const char*>(data), bytes});
  };
  for (const Setting& setting : settings.all()) {
    const auto& value = setting.from(setting.from(Source::User) ? Source::User : Source::Scene);
    if (!value || setting.param().type == ParamType::Event) continue;
    add(&value->number, sizeof(value->number));
    add(value->text.data(), value->text.size());
    add(value->keys.data(), value->keys.size() * sizeof(CurveKey));
  }
  return hash;
}

}  // namespace

void restart_poisoned_effects(const Pipeline& pipeline) {
  std::map<const Effect*, std::set<Resource*>> states;
  for (const auto& pass : pipeline.passes()) {
    if (pass->spec.stage == Stage::Bake) continue;
    for (Resource* resource : resources_written_by(*pass, pipeline)) {
      const bool carries_over = pass->spec.stage == Stage::Simulate || resource->need().twice;
      if (carries_over || resource->bytes() <= small_resource_bytes) states[&pass->effect].insert(resource);
    }
  }
  for (const auto& [effect, state] : states) {
    if (std::ranges::none_of(state, [](const Resource* resource) { return is_poisoned(*resource); }))
      continue;
    for (Resource* resource : state) resource->reset();
  }
}

bool TuningWatcher::came_to_rest(const Settings& settings) {
  const size_t fingerprint = fingerprint_of(settings);
  if (std::exchange(fingerprint_, fingerprint) != fingerprint) note_change();
  return polls_left_ > 0 && --polls_left_ == 0;
}

}  // namespace grotto
