#include "ui/thumbnail.h"

#include <glad/gl.h>

#include <cmath>

#include "assets/image.h"
#include "base/math.h"

namespace grotto::ui {
namespace {

// Ridges that fade into a dusk sky, with a tint and shapes of their own for each name.
Image placeholder(const std::string& name) {
  constexpr int ridges = 4;
  Random random(static_cast<uint32_t>(std::hash<std::string>()(name)));
  const vec3 haze = glm::mix(vec3(62, 138, 128), vec3(112, 98, 160), random.unit());
  const vec3 night(15, 21, 28);
  const float phase = random.between(0, 100);
  Image image{.width = 384, .height = 216};
  image.bytes.resize(size_t{4} * image.width * image.height, 255);
  for (int x = 0; x < image.width; ++x) {
    vec4 crests;
    for (int ridge = 0; ridge < ridges; ++ridge) {
      const auto depth = static_cast<float>(ridge);
      const float along = static_cast<float>(x) / (40 + 10 * depth) + phase * (depth + 1);
      crests[ridge] = 100 + 28 * depth + 13 * std::sin(along) + 5 * std::sin(2.3F * along + phase);
    }
    for (int y = 0; y < image.height; ++y) {
      vec3 color = glm::mix(night, haze, 0.3F + static_cast<float>(y) / 190);
      for (int ridge = 0; ridge < ridges; ++ridge) {
        const float cover = glm::clamp(static_cast<float>(y) - crests[ridge], 0.0F, 1.0F);
        color = glm::mix(color, glm::mix(haze, night, 0.42F + 0.17F * static_cast<float>(ridge)), cover);
      }
      const size_t texel = size_t{4} * (y * image.width + x);
      for (int c = 0; c < 3; ++c) image.bytes[texel + c] = static_cast<uint8_t>(color[c]);
    }
  }
  return image;
}

Image picture_of(const std::string& name) {
  try {
    Inputs inputs;
    Image image = load_image(home_folder() / "docs/pictures" / (name + ".jpg"), inputs);
    return image.depth == Image::Depth::Bits8 ? image : placeholder(name);
  } catch (const Error&) {
    return placeholder(name);
  }
}

}  // namespace

Thumbnail::Thumbnail(const std::string& name) : Thumbnail(picture_of(name)) {}

Thumbnail::Thumbnail(const Image& image) {
  const int levels = std::min(4, 1 + std::ilogb(std::max(image.width, image.height)));
  glCreateTextures(GL_TEXTURE_2D, 1, &texture_);
  glTextureStorage2D(texture_, levels, GL_RGBA8, image.width, image.height);
  glTextureSubImage2D(texture_, 0, 0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                      image.bytes.data());
  glGenerateTextureMipmap(texture_);
  glTextureParameteri(texture_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTextureParameterf(texture_, GL_TEXTURE_LOD_BIAS, -0.5F);
  glTextureParameteri(texture_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTextureParameteri(texture_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Thumbnail::~Thumbnail() { glDeleteTextures(1, &texture_); }

}  // namespace grotto::ui
