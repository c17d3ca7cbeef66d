#include "render/resources.h"

#include <fmt/core.h>

namespace grotto {

Resource::Resource(const std::string& name, const ResourceNeed& need) : need_(need) {
  const bool is_buffer = need.shape.format == nullptr;
  const size_t limit = is_buffer ? max_buffer_bytes : max_texture_bytes;
  if (bytes() > limit)
    throw Error(
        fmt::format("{} would take {} MiB, over the limit of {} MiB", name, bytes() >> 20, limit >> 20));
  if (is_buffer)
    buffer_ = gl::Buffer(name, need.buffer_bytes);
  else
    textures_[0] = gl::Texture(name, need.shape);
  if (need.twice) textures_[1] = gl::Texture(name, need.shape);
  reset();
}

size_t Resource::bytes() const {
  return need_.shape.format == nullptr ? need_.buffer_bytes : need_.shape.bytes() * (need_.twice ? 2 : 1);
}

void Resource::clear() const {
  if (need_.shape.format == nullptr)
    buffer_.clear();
  else
    texture().clear(need_.neutral);
}

void Resource::reset() {
  clear();
  if (need_.twice) previous().clear(need_.neutral);
  version = next_version();
}

uint64_t Resource::next_version() {
  static uint64_t last = 0;
  return ++last;
}

void Resources::provide(const std::map<std::string, ResourceNeed>& needs) {
  std::map<std::string, std::shared_ptr<Resource>> provided;
  for (const auto& [name, need] : needs) {
    const Resource* existing = find(name);
    provided[name] = existing != nullptr && existing->need() == need ? resources_[name]
                                                                     : std::make_shared<Resource>(name, need);
  }
  resources_ = std::move(provided);
}

Resource* Resources::find(const std::string& name) const {
  const auto found = resources_.find(name);
  return found == resources_.end() ? nullptr : found->second.get();
}

const Resource& Resources::stand_in(const ResourceSpec& spec) {
  const GLenum target = spec.size.size() == 3 ? GL_TEXTURE_3D : GL_TEXTURE_2D;
  const ResourceNeed need{.shape = {target, spec.format}, .buffer_bytes = 4096, .neutral = spec.neutral};
  std::shared_ptr<Resource>& resource = stand_ins_[spec.name];
  if (!resource || resource->need() != need) resource = std::make_shared<Resource>(spec.name, need);
  return *resource;
}

}  // namespace grotto
