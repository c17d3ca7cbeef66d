#include "assets/image.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

namespace grotto {
namespace {

constexpr float largest_half = 65504;
constexpr size_t max_image_bytes = size_t{1} << 31;  // stb counts them in an int
constexpr size_t most_pixels_a_byte = 8 * 1032;  // a one-bit PNG at deflate's best; no format packs tighter

// Feeds a file to stb, which takes a missing end for zeros and may then loop for ever. Here a read past the
// end is noted and gives bytes that let every decoder finish.
struct Stream {
  std::string_view rest;
  int overruns = 0;
  const char* buffer = nullptr;  // stb's own, which its first read fills

  static int read(void* self, char* target, int size) {
    auto& stream = *static_cast<Stream*>(self);
    if (stream.buffer == nullptr) stream.buffer = target;
    if (stream.rest.empty()) {
      // Some of its loops end only on a zero, and some only on something else.
      std::memset(target, ++stream.overruns % 2, size);
      return size;
    }
    const size_t count = stream.rest.copy(target, size);
    stream.rest.remove_prefix(count);
    // Only when it refills its buffer does stb ask for more than it needs.
    if (target != stream.buffer && static_cast<int>(count) < size) ++stream.overruns;
    return static_cast<int>(count);
  }
  static void skip(void* self, int size) {
    auto& stream = *static_cast<Stream*>(self);
    stream.rest.remove_prefix(std::min<size_t>(size, stream.rest.size()));
  }
  static int at_end(void* self) { return static_cast<int>(static_cast<Stream*>(self)->rest.empty()); }
};

size_t channel_bytes(Image::Depth depth) { return size_t{1} << static_cast<unsigned>(depth); }

void* decode(Stream& stream, Image& image) {
  static constexpr stbi_io_callbacks callbacks{Stream::read, Stream::skip, Stream::at_end};
  int channels = 0;
  const auto with = [&](auto load) -> void* {
    return load(&callbacks, &stream, &image.width, &image.height, &channels, 4);
  };
  if (image.depth == Image::Depth::Float) return with(stbi_loadf_from_callbacks);
  return image.depth == Image::Depth::Bits16 ? with(stbi_load_16_from_callbacks)
                                             : with(stbi_load_from_callbacks);
}

Image read_header(const Path& file, std::string_view content) {
  const auto* data = reinterpret_cast<const stbi_uc*>(content.data());
  const auto size = static_cast<int>(content.size());
  Image image;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) == 0) {
    throw Error({file}, fmt::format("not a PNG, JPEG, TGA, BMP or HDR image, or its header is damaged, or it "
                                    "is over the limit of {} pixels a side",
                                    max_image_side));
  }
  image.height = std::abs(std::max(image.height, -INT_MAX));  // a BMP stored top row first gives it negative
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > max_image_side) {
    throw Error({file}, fmt::format("the image is {}x{}; the limit is 1 to {} a side", image.width,
                                    image.height, max_image_side));
  }
  if (stbi_is_16_bit_from_memory(data, size) != 0) image.depth = Image::Depth::Bits16;
  if (stbi_is_hdr_from_memory(data, size) != 0) image.depth = Image::Depth::Float;
  const size_t pixels = static_cast<size_t>(image.width) * image.height;
  if (pixels * 4 * channel_bytes(image.depth) >= max_image_bytes)
    throw Error({file},
                fmt::format("the image's pixels are over the limit of {} GiB", max_image_bytes >> 30));
  if (pixels > content.size() * most_pixels_a_byte) throw Error({file}, "the image is cut off");
  return image;
}

template <class Pixel>
vec4 read_pixel(const uint8_t* bytes) {
  Pixel pixel;
  std::memcpy(&pixel.x, bytes, sizeof(pixel));
  return pixel;
}

}  // namespace

vec4 Image::pixel(ivec2 at) const {
  const uint8_t* first = &bytes[(static_cast<size_t>(at.y) * width + at.x) * 4 * channel_bytes(depth)];
  if (depth == Depth::Float) return read_pixel<vec4>(first);
  if (depth == Depth::Bits16) return read_pixel<glm::vec<4, uint16_t>>(first) / 65535.0F;
  return read_pixel<glm::vec<4, uint8_t>>(first) / 255.0F;
}

void Image::flip_rows() {
  const auto row = std::ssize(bytes) / height;
  for (int y = 0; y < height / 2; ++y) {
    std::swap_ranges(bytes.begin() + y * row, bytes.begin() + (y + 1) * row, bytes.end() - (y + 1) * row);
  }
}

Image load_image(const Path& file, Inputs& inputs) {
  const std::string content = inputs.bytes(file);
  Image image = read_header(file, content);
  Stream stream{content};
  const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(decode(stream, image), stbi_image_free);
  if (stream.overruns > 0) throw Error({file}, "the image is cut off");
  if (!pixels)
    throw Error({file}, fmt::format("the image is damaged or cut off ({})", stbi_failure_reason()));
  const size_t values = size_t{4} * image.width * image.height;
  if (image.depth == Image::Depth::Float) {
    auto* light = static_cast<float*>(pixels.get());
    std::transform(light, light + values, light, [](float value) { return std::min(value, largest_half); });
  }
  const auto* first = static_cast<const uint8_t*>(pixels.get());
  image.bytes.assign(first, first + values * channel_bytes(image.depth));
  return image;
}

Image load_image_header(const Path& file, Inputs& inputs) { return read_header(file, inputs.bytes(file)); }

void save_png(const Path& file, const Image& image) {
  std::vector<uint8_t> rgb;
  rgb.reserve(image.bytes.size());
  for (size_t i = 0; i < image.bytes.size(); ++i) {
    if (i % 4 != 3) rgb.push_back(image.bytes[i]);
  }
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.width, image.height, 3, rgb.data(), 0) == 0) {
    throw Error({file}, "cannot encode the image");
  }
  write_file(file, png);
}

}  // namespace grotto
