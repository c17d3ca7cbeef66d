#pragma once

#include <sys/types.h>

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace grotto::cli {

// A running ffmpeg. Each failure is an Error that quotes what ffmpeg said.
class Ffmpeg {
 public:
  explicit Ffmpeg(std::vector<std::string> arguments);
  // Stops one that was not finished.
  ~Ffmpeg();
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;

  // To its standard input.
  void write(std::span<const uint8_t> bytes);
  // Ends its input and waits for it.
  void finish();

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> log_{std::tmpfile(), std::fclose};
  int input_ = -1;
  pid_t process_ = 0;
};

}  // namespace grotto::cli
