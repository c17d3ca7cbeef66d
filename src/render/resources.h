#pragma once

#include <map>
#include <memory>

#include "gl/buffer.h"
#include "gl/texture.h"

namespace grotto {

// The most that GL promises a shader can address in one block.
constexpr size_t max_buffer_bytes = size_t{128} << 20;
constexpr size_t max_texture_bytes = size_t{2} << 30;

// What a resource must be for the running passes.
struct ResourceNeed {
  gl::TextureShape shape;  // no format for a buffer
  size_t buffer_bytes = 0;
  bool twice = false;  // some pass reads the last version while it writes the next
  vec4 neutral{0};
  bool mipmaps = false;
  bool operator==(const ResourceNeed&) const = default;
};

// A texture or buffer that a manifest declares.
class Resource {
 public:
  Resource(const std::string& name, const ResourceNeed& need);

  const ResourceNeed& need() const { return need_; }
  const gl::Texture& texture() const { return textures_[0]; }
  const gl::Texture& previous() const { return textures_[need_.twice ? 1 : 0]; }
  const gl::Buffer& buffer() const { return buffer_; }
  size_t bytes() const;

  void swap() { std::swap(textures_[0], textures_[1]); }
  void clear() const;
  // Back to how it was made.
  void reset();

  uint64_t version = 0;  // changes when it is made, reset or baked
  static uint64_t next_version();

 private:
  ResourceNeed need_;
  gl::Texture textures_[2];
  gl::Buffer buffer_;
};

// The resources that exist now. A copy shares them, which is how a reload keeps simulations running.
class Resources {
 public:
  // Keeps what already fits. On failure nothing changes.
  void provide(const std::map<std::string, ResourceNeed>& needs);
  // Null when nothing writes it.
  Resource* find(const std::string& name) const;
  // One texel of its neutral value, or a few zeros, for readers while nothing writes it.
  const Resource& stand_in(const ResourceSpec& spec);
  const std::map<std::string, std::shared_ptr<Resource>>& all() const { return resources_; }

 private:
  std::map<std::string, std::shared_ptr<Resource>> resources_;
  std::map<std::string, std::shared_ptr<Resource>> stand_ins_;
};

}  // namespace grotto
