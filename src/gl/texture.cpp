#include "gl/texture.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

#include "gl/context.h"

namespace grotto::gl {

using Kind = TextureFormat::Kind;

const TextureFormat& format_named(std::string_view name) {
  return *std::ranges::find(texture_formats(), name, &TextureFormat::name);
}

static GLenum gl_format(const TextureFormat& format) {
  static const std::map<std::string, GLenum> formats{{"r8", GL_R8},
                                                     {"rg8", GL_RG8},
                                                     {"rgba8", GL_RGBA8},
                                                     {"rg16", GL_RG16},
                                                     {"rgba16", GL_RGBA16},
                                                     {"rgb10_a2", GL_RGB10_A2},
                                                     {"r11f_g11f_b10f", GL_R11F_G11F_B10F},
                                                     {"r16f", GL_R16F},
                                                     {"rg16f", GL_RG16F},
                                                     {"rgba16f", GL_RGBA16F},
                                                     {"r32f", GL_R32F},
                                                     {"rg32f", GL_RG32F},
                                                     {"rgba32f", GL_RGBA32F},
                                                     {"r32ui", GL_R32UI},
                                                     {"rg32ui", GL_RG32UI},
                                                     {"rgba32ui", GL_RGBA32UI},
                                                     {"rg16ui", GL_RG16UI},
                                                     {"rgba16ui", GL_RGBA16UI},
                                                     {"depth16", GL_DEPTH_COMPONENT16},
                                                     {"depth", GL_DEPTH_COMPONENT32F},
                                                     {"depth_stencil", GL_DEPTH32F_STENCIL8}};
  return formats.at(format.name);
}

static glm::uvec4 whole_numbers(vec4 value) { return glm::dvec4(glm::max(value, 0.0F)); }

int full_mip_count(ivec3 size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({size.x, size.y, size.z}))));
}

ivec3 TextureShape::level_size(int level) const {
  const ivec3 halved = glm::max(size >> level, 1);
  return {halved.x, halved.y, target == GL_TEXTURE_3D ? halved.z : size.z};
}

size_t TextureShape::bytes() const {
  size_t texels = 0;
  for (int level = 0; level < levels; ++level) {
    const glm::u64vec3 sides = level_size(level);
    texels += sides.x * sides.y * sides.z;
  }
  return texels * format->bytes;
}

Texture::Texture(const std::string& name, const TextureShape& shape)
    : handle_(name, shape.target), shape_(shape) {
  GLint longest = 0;
  glGetIntegerv(shape.target == GL_TEXTURE_3D ? GL_MAX_3D_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE, &longest);
  const ivec3 size = shape.size;
  if (std::max({size.x, size.y, size.z}) > longest) {
    throw Error(fmt::format("{} would be {}x{}x{}, but this GPU allows {} a side", name, size.x, size.y,
                            size.z, longest));
  }
  const GLenum format = internal_format_ = shape.srgb ? GL_SRGB8_ALPHA8 : gl_format(*shape.format);
  if (shape.target == GL_TEXTURE_2D)
    glTextureStorage2D(id(), shape.levels, format, size.x, size.y);
  else
    glTextureStorage3D(id(), shape.levels, format, size.x, size.y, size.z);
  check_memory(name, shape.bytes());

  const bool nearest = shape.nearest || shape.format->kind != Kind::Float;
  const GLint filter = nearest ? GL_NEAREST : GL_LINEAR;
  // Blending two levels doubles what a software renderer pays for a sample.
  const GLint smooth_mips = driver().software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
  const GLint mip_filter = nearest ? GL_NEAREST_MIPMAP_NEAREST : smooth_mips;
  glTextureParameteri(id(), GL_TEXTURE_MAG_FILTER, filter);
  glTextureParameteri(id(), GL_TEXTURE_MIN_FILTER, shape.levels > 1 ? mip_filter : filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTextureParameteri(id(), axis, shape.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
}

void Texture::clear(vec4 value) const {
  const glm::uvec4 whole = whole_numbers(value);
  const vec2 depth_and_stencil(value.x, 0);
  for (int level = 0; level < shape_.levels; ++level) {
    if (shape_.format->name == "depth_stencil") {
      glClearTexImage(id(), level, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, &depth_and_stencil);
    } else if (shape_.format->kind == Kind::Uint) {
      glClearTexImage(id(), level, GL_RGBA_INTEGER, GL_UNSIGNED_INT, &whole);
    } else {
      glClearTexImage(id(), level, shape_.format->kind == Kind::Depth ? GL_DEPTH_COMPONENT : GL_RGBA,
                      GL_FLOAT, &value);
    }
  }
}

std::vector<vec4> Texture::read(int level) const {
  const glm::u64vec3 size = shape_.level_size(level);
  std::vector<vec4> values(size.x * size.y * size.z);
  const auto fetch = [&](GLenum format, GLenum type, auto& into) {
    into.resize(values.size());
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glGetTextureImage(id(), level, format, type, static_cast<GLsizei>(into.size() * sizeof(into[0])),
                      into.data());
  };
  if (shape_.format->kind == Kind::Uint) {
    std::vector<glm::uvec4> whole;
    fetch(GL_RGBA_INTEGER, GL_UNSIGNED_INT, whole);
    std::ranges::transform(whole, values.begin(), [](glm::uvec4 texel) { return vec4(texel); });
  } else if (shape_.format->kind == Kind::Depth) {
    std::vector<float> depths;
    fetch(GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    std::ranges::transform(depths, values.begin(), [](float depth) { return vec4(depth, 0, 0, 1); });
  } else {
    fetch(GL_RGBA, GL_FLOAT, values);
  }
  return values;
}

Framebuffer::Framebuffer(const std::string& name, const std::vector<const Texture*>& colors,
                         const Texture* depth, int layer)
    : handle_(name), size_((colors.empty() ? depth : colors[0])->shape().size) {
  std::vector<GLenum> attachments;
  for (const Texture* color : colors) {
    attachments.push_back(GL_COLOR_ATTACHMENT0 + attachments.size());
    glNamedFramebufferTexture(handle_.id(), attachments.back(), color->id(), 0);
  }
  glNamedFramebufferDrawBuffers(handle_.id(), static_cast<GLsizei>(attachments.size()), attachments.data());
  if (depth == nullptr) return;
  const GLenum attachment =
      depth->shape().format->name == "depth_stencil" ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT;
  if (layer < 0)
    glNamedFramebufferTexture(handle_.id(), attachment, depth->id(), 0);
  else
    glNamedFramebufferTextureLayer(handle_.id(), attachment, depth->id(), 0, layer);
}

void Framebuffer::bind() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, handle_.id());
  glViewport(0, 0, size_.x, size_.y);
}

void Framebuffer::bind_cleared(ivec2 corner, ivec2 size) const {
  bind();
  glViewport(corner.x, corner.y, size.x, size.y);
  glScissor(corner.x, corner.y, size.x, size.y);
  glEnable(GL_SCISSOR_TEST);
  clear_depth();
  glDisable(GL_SCISSOR_TEST);
}

void Framebuffer::clear_depth() const {
  glDepthMask(GL_TRUE);
  glClearNamedFramebufferfi(handle_.id(), GL_DEPTH_STENCIL, 0, 0.0F, 0);
}

void Framebuffer::clear_color(int index, const Texture& texture, vec4 value) const {
  const glm::uvec4 whole = whole_numbers(value);
  if (texture.shape().format->kind == Kind::Uint)
    glClearNamedFramebufferuiv(handle_.id(), GL_COLOR, index, &whole.x);
  else
    glClearNamedFramebufferfv(handle_.id(), GL_COLOR, index, &value.x);
}

}  // namespace grotto::gl
