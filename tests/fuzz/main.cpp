// libFuzzer's entry points. `--parser=NAME` chooses what to fuzz; libFuzzer leaves options with two dashes
// alone.
#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <span>

#include "base/error.h"
#include "fuzz.h"

namespace {
grotto::fuzz::Parser chosen;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  for (const auto& [name, parser] : grotto::fuzz::parsers()) {
    for (const char* argument : std::span(*argv, *argc)) {
      if (argument == "--parser=" + name) chosen = parser;
    }
  }
  if (chosen.run != nullptr) return 0;
  for (const auto& entry : grotto::fuzz::parsers()) fmt::print("{}\n", entry.first);
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
  chosen.run(std::string(data, data + size));
  return 0;
} catch (const grotto::Error&) {
  return 0;
}

// Changing bytes at random seldom gets past JSON's syntax, so most changes to JSON keep it valid.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  if (chosen.takes_json && seed % 8 != 0) {
    const auto text = grotto::fuzz::mutate_json(std::string(data, data + size), seed);
    if (text && text->size() <= room) return text->copy(reinterpret_cast<char*>(data), room);
  }
  return LLVMFuzzerMutate(data, size, room);
}
