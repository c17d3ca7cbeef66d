#include "cli/video.h"

#include <fmt/core.h>

#include "app/session.h"

namespace grotto::cli {
namespace {

// Or ffmpeg would take a leading "-" for an option, and what comes before a ":" for a protocol.
std::string address_of(const Draft& draft) { return "file:" + draft.path().string(); }

}  // namespace

Video::Video(const Path& file, Format format, ivec2 size) : format_(format), draft_(file) {
  std::vector<std::string> arguments;
  const auto add = [&](std::initializer_list<std::string> more) { arguments.insert(arguments.end(), more); };
  add({"-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", fmt::format("{}x{}", size.x, size.y)});
  add({"-framerate", std::to_string(steps_per_second / stride(format)), "-i", "pipe:0"});
  if (format == Format::Mp4) {
    // Left to itself, ffmpeg converts by BT.601 and names no matrix, and players then assume BT.709.
    add({"-vf", "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int+area,format=yuv420p"});
    add({"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1"});
    add({"-color_range", "tv", "-c:v", "libx264", "-crf", "17"});
    add({"-movflags", "+faststart", "-f", "mp4", address_of(draft_)});
  } else {
    const Path scratch = Path(file).replace_extension(".nut");
    add({"-c:v", "ffv1", "-f", "nut", address_of(frames_.emplace(scratch))});
    add({"-vf", "palettegen", "-c:v", "rawvideo", "-f", "nut", address_of(palette_.emplace(scratch))});
  }
  encoder_.emplace(std::move(arguments));
}

void Video::rehearse(const Path& file, Format format) {
  constexpr int side = 16;
  Video video(file, format, ivec2(side));
  video.add({side, side, Image::Depth::Bits8, std::vector<uint8_t>(size_t{4} * side * side)});
  video.finish();
}

void Video::finish() {
  encoder_->finish();
  if (format_ != Format::Gif) return;
  // Ordered dither stays still where the picture does; error diffusion would crawl, and compress badly.
  Ffmpeg({"-i", address_of(*frames_), "-i", address_of(*palette_), "-lavfi",
          "paletteuse=dither=bayer:bayer_scale=3:diff_mode=rectangle", "-loop", "0", "-f", "gif",
          address_of(draft_)})
      .finish();
}

void Video::save() {
  finish();
  draft_.commit();
}

}  // namespace grotto::cli
