#include "render/texture_cache.h"

#include <algorithm>
#include <cstring>

#include "assets/image.h"
#include "effect/baked_texture.h"
#include "gl/context.h"

namespace grotto {
namespace {

std::shared_ptr<gl::Texture> make_texture(const Path& file, ivec2 size, std::string_view format, bool srgb) {
  const ivec3 sides(size, 1);
  auto texture =
      std::make_shared<gl::Texture>(file.filename(), gl::TextureShape{.format = &gl::format_named(format),
                                                                      .size = sides,
                                                                      .levels = gl::full_mip_count(sides),
                                                                      .repeat = true,
                                                                      .srgb = srgb});
  // llvmpipe's anisotropic filter is many times slower, and differs from hardware's more than none does.
  if (!gl::driver().software) glTextureParameterf(texture->id(), GL_TEXTURE_MAX_ANISOTROPY, 8);
  return texture;
}

// 16-bit sRGB has no texture format, so it is made linear here.
void make_linear(Image& image) {
  for (size_t at = 0; at < image.bytes.size(); at += sizeof(glm::u16vec4)) {
    std::array<uint16_t, 3> texel{};
    std::memcpy(texel.data(), &image.bytes[at], sizeof(texel));
    const glm::u16vec3 linear(linear_from_srgb(vec3(texel[0], texel[1], texel[2]) / 65535.0F) * 65535.0F +
                              0.5F);
    std::memcpy(&image.bytes[at], &linear.x, sizeof(texel));
  }
}

std::shared_ptr<gl::Texture> upload(const Path& file, Image image, bool color) {
  constexpr std::array formats{"rgba8", "rgba16", "rgba16f"};
  constexpr std::array<GLenum, 3> types{GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
  const auto depth = static_cast<size_t>(image.depth);
  if (color && image.depth == Image::Depth::Bits16) make_linear(image);
  image.flip_rows();
  auto texture = make_texture(file, {image.width, image.height}, formats[depth],
                              color && image.depth == Image::Depth::Bits8);
  glTextureSubImage2D(texture->id(), 0, 0, 0, image.width, image.height, GL_RGBA, types[depth],
                      image.bytes.data());
  glGenerateTextureMipmap(texture->id());
  return texture;
}

Image placeholder() {
  constexpr int side = 64;
  Image image{side, side};
  for (int i = 0; i < side * side; ++i) {
    const uint8_t level = (i % side / 8 + i / side / 8) % 2 == 0 ? 255 : 40;
    image.bytes.insert(image.bytes.end(), {level, 0, level, 255});
  }
  return image;
}

std::shared_ptr<gl::Texture> bake(const Shader& shader, const Symbols& symbols) {
  gl::Program program(shader.main.filename(), {shader});
  program.finish({shader});
  program.store_binary();
  for (const gl::Program::Input& input : program.uniforms()) {
    if (symbols.contains(input.name))
      throw Error({shader.main}, "a baked texture cannot read " + input.name + "; use a bake pass");
  }
  const int side = baked_texture_side(shader);
  auto texture = make_texture(shader.main, ivec2(side), "rgba16f", false);
  glUseProgram(program.id());
  glBindImageTexture(0, texture->id(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA16F);
  glDispatchCompute(side / program.group_size().x, side / program.group_size().y, 1);
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
  glGenerateTextureMipmap(texture->id());
  return texture;
}

}  // namespace

std::shared_ptr<const gl::Texture> TextureCache::get(const Path& file, bool color, Composer& composer,
                                                     Inputs& inputs) {
  Entry now{file.empty() ? Stamp{} : inputs.watch(file)};
  const bool missing = !file.empty() && now.stamp == Stamp{};
  if (missing) inputs.warn({file}, "the texture is missing");
  if (!missing && file.extension() == ".glsl") {
    now.shader = compose_baked_texture(file, composer);
  }
  Entry& entry = entries_[{file, color}];
  if (entry.texture && entry.stamp == now.stamp && entry.shader.code == now.shader.code) return entry.texture;

  if (file.empty())
    now.texture = upload("white", {1, 1, Image::Depth::Bits8, {255, 255, 255, 255}}, false);
  else if (!now.shader.code.empty())
    now.texture = bake(now.shader, composer.symbols());
  else
    now.texture = upload(file, missing ? placeholder() : load_image(file, inputs), color);
  entry = std::move(now);
  return entry.texture;
}

void TextureCache::trim() {
  std::erase_if(entries_, [](const auto& entry) { return entry.second.texture.use_count() <= 1; });
}

size_t TextureCache::bytes() const {
  size_t total = 0;
  for (const auto& [key, entry] : entries_) total += entry.texture ? entry.texture->shape().bytes() : 0;
  return total;
}

std::vector<Shader> TextureCache::shaders() const {
  std::vector<Shader> baked;
  for (const auto& [key, entry] : entries_) {
    if (!entry.shader.code.empty()) baked.push_back(entry.shader);
  }
  return baked;
}

}  // namespace grotto
