#pragma once

#include <memory>
#include <string>
#include <vector>

namespace grotto::gl {

struct Driver {
  std::string vendor;
  std::string renderer;
  std::string version;
  int glsl_version = 0;  // 460, or 450 where 4.6's features come as extensions
  bool software = false;
  bool stores_programs = false;  // Mesa has no binary format while its own disk cache is off
};

using Function = void (*)();
// Call once a context is current. Throws an Error if the driver is too old.
void load_functions(Function (*find_function)(const char*));
const Driver& driver();

// The errors that the driver's debug output has reported since the last call. They are also printed.
std::vector<std::string> take_errors();
void finish();
// Throws an Error, now and ever after, once the GPU has been reset. It may wait for the driver.
void check_context();
// Call after allocating. Throws an Error if the driver ran out of memory.
void check_memory(const std::string& name, size_t bytes);

// A context with no window, on EGL's device platform, current on this thread. It prefers hardware.
class HeadlessContext {
 public:
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  void* display_ = nullptr;
};

}  // namespace grotto::gl
