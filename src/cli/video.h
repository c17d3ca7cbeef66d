#pragma once

#include <optional>

#include "assets/image.h"
#include "base/output.h"
#include "cli/ffmpeg.h"

namespace grotto::cli {

// An MP4 or a looping GIF in the making. Its file is not touched until `save`.
class Video {
 public:
  enum class Format { Mp4, Gif };

  Video(const Path& file, Format format, ivec2 size);

  // Encodes one small frame and throws it away, so that a fault shows before any long work.
  static void rehearse(const Path& file, Format format);
  // It takes one of this many frames. A GIF times them in hundredths of a second, and viewers slow down one
  // that asks for less than two, so it runs at half the rate.
  static int stride(Format format) { return format == Format::Gif ? 2 : 1; }

  void add(const Image& frame) { encoder_->write(frame.bytes); }
  void save();

 private:
  void finish();

  Format format_;
  Draft draft_;
  // A GIF's palette needs all its frames, which wait on disk: ffmpeg would hold them in memory.
  std::optional<Draft> frames_, palette_;
  std::optional<Ffmpeg> encoder_;
};

}  // namespace grotto::cli
