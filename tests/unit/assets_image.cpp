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
}

}  // namespace grotto::test
