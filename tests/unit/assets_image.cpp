#include <stb/stb_image_write.h>

#include "assets/image.h"
#include "assets_support.h"

namespace grotto::test {
namespace {

using namespace std::string_literals;

struct ImageFolder : Folder {
  Image load(const std::string& bytes) { return load_image(write("picture", bytes), inputs); }
  Inputs inputs;
};

std::string grey_tga(int width, int height, const std::string& pixels) {
  std::string header(18, '\0');
  header[2] = 3;
  header.replace(
      12, 6,
      {static_cast<char>(width), static_cast<char>(width >> 8), static_cast<char>(height), 0, 8, 0x20});
  return header + pixels;
}

std::string hdr(const std::string& size, const std::string& pixels) {
  return "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n" + size + "\n" + pixels;
}

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

// With no checksum, since the decoder reads none.
std::string chunk(const std::string& kind, const std::string& data) {
  return big_endian(data.size()) + kind + data + big_endian(0);
}

// `rows` each start with a zero, and are stored unpacked.
std::string png(ivec2 size, char bits, char color_type, const std::string& rows,
                const std::string& more = "") {
  const std::string stored{'\x78', 1, 1, static_cast<char>(rows.size()), 0, static_cast<char>(~rows.size()),
                           '\xFF'};
  return "\x89PNG\r\n\x1A\n" +
         chunk("IHDR", big_endian(size.x) + big_endian(size.y) + std::string{bits, color_type, 0, 0, 0}) +
         more + chunk("IDAT", stored + rows + big_endian(0)) + chunk("IEND", "");
}

// Eight pixels, each channel as one run.
const std::string packed_row = "\x02\x02\x00\x08\x88\x80\x88\x40\x88\x20\x88\x81"s;

}  // namespace

TEST_CASE_FIXTURE(ImageFolder, "a saved PNG of odd width reads back opaque and unskewed") {
  Image image{3, 2, Image::Depth::Bits8, std::vector<uint8_t>(24, 9)};
  image.bytes[20] = 255;
  save_png(path() / "out.png", image);
  const Image loaded = load_image(path() / "out.png", inputs);
  CHECK(loaded.pixel({2, 1}) == vec4(255, 9, 9, 255) / 255.0F);
  CHECK(has(error_of([&] { save_png(path() / "missing/out.png", image); }), "cannot write"));
}

TEST_CASE_FIXTURE(ImageFolder, "grey fills three channels") {
  CHECK(load(grey_tga(3, 2, "\0\0\0\xFF\0\0"s)).pixel({0, 1}) == vec4(1));
}

TEST_CASE_FIXTURE(ImageFolder, "a 16-bit PNG keeps its depth and gets no gamma") {
  // One grey pixel of 0x1234.
  const Image image = load(
      "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x01\x00\x00\x00\x01"
      "\x10\x00\x00\x00\x00\x6A\xEE\x47\x16\x00\x00\x00\x0B\x49\x44\x41\x54\x78\x9C\x63\x10\x32\x01\x00"
      "\x00\x5B\x00\x47\x96\xFB\x1B\x65\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"s);
  CHECK(image.depth == Image::Depth::Bits16);
  CHECK(image.pixel({0, 0}).r == 0x1234 / 65535.0F);
}

TEST_CASE_FIXTURE(ImageFolder, "HDR light is kept, up to the largest half float") {
  CHECK(load(hdr("-Y 2 +X 8", packed_row + packed_row)).pixel({7, 1}) == vec4(1, 0.5, 0.25, 1));
  CHECK(load(hdr("-Y 1 +X 1", "\x80\x80\x80\xA0")).pixel({0, 0}).r == 65504);
}

TEST_CASE_FIXTURE(ImageFolder, "a file cut off anywhere is refused") {
  save_png(path() / "whole.png", {2, 2, Image::Depth::Bits8, std::vector<uint8_t>(16, 9)});
  for (const std::string& whole :
       {inputs.bytes(path() / "whole.png"), grey_tga(128, 3, std::string(384, 'x')),
        grey_tga(5, 50, std::string(250, 'x')), hdr("-Y 2 +X 8", packed_row + packed_row),
        hdr("-Y 20 +X 2", std::string(160, '\x80'))}) {
    CHECK_NOTHROW(load(whole));
    for (size_t size = 0; size < whole.size(); ++size) {
      INFO(size, " of ", whole.size());
      CHECK_THROWS_AS(load(whole.substr(0, size)), Error);
    }
  }
}

TEST_CASE_FIXTURE(ImageFolder, "a tiny file of huge dimensions is refused") {
  CHECK(has(error_of([&] { load(grey_tga(20000, 1, "")); }), "20000x1; the limit is 1 to 16384"));
  CHECK(has(error_of([&] { load(png({40000, 40000}, 8, 6, "")); }), "limit of 16384"));
  CHECK(has(error_of([&] { load(png({16384, 16384}, 16, 0, "")); }), "limit of 2 GiB"));
  CHECK(has(error_of([&] { load(png({16384, 16384}, 8, 0, "")); }), "the image is cut off"));
}

TEST_CASE_FIXTURE(ImageFolder, "grey with alpha, palettes and one-bit rows of odd width keep their colours") {
  CHECK(load(png({1, 2}, 8, 4, "\0\0\0\0\xFF\x33"s)).pixel({0, 1}) == vec4(1, 1, 1, 0.2F));
  const Image indexed =
      load(png({3, 2}, 1, 3, "\0\x80\0\x20"s, chunk("PLTE", "\0\0\xFF\xFF\0\0"s) + chunk("tRNS", "\0"s)));
  CHECK(indexed.pixel({2, 0}) == vec4(0, 0, 1, 0));
  CHECK(indexed.pixel({2, 1}) == vec4(1, 0, 0, 1));
}

TEST_CASE_FIXTURE(ImageFolder, "a JPEG is used as stored, whatever its EXIF orientation") {
  const std::string grey(16 * 8, 'x');
  stbi_write_jpg((path() / "plain.jpg").c_str(), 16, 8, 1, grey.data(), 90);
  const std::string plain = inputs.bytes(path() / "plain.jpg");
  const std::string quarter_turn =
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
  const Image turned = load(plain.substr(0, 2) + quarter_turn + plain.substr(2));
  CHECK(turned.width == 16);
  CHECK(turned.bytes == load(plain).bytes);
  CHECK_THROWS_AS(load(plain.substr(0, plain.size() - 4)), Error);
}

}  // namespace grotto::test
