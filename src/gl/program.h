#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "effect/composer.h"
#include "gl/handle.h"

namespace grotto::gl {

// One compute shader, or a vertex and a fragment shader.
class Program {
 public:
  struct Input {
    std::string name;
    GLint location = 0;  // or a storage block's index
  };

  // Loads the binary that an earlier run stored, or starts compiling, so that a driver can work on several
  // programs at once.
  Program(const std::string& name, const std::vector<Shader>& shaders);
  // Waits for the driver. Throws an Error with the true file and line in `shaders`, which hold the same code.
  void finish(const std::vector<Shader>& shaders);

  // Keeps a newly compiled program for later runs.
  void store_binary();

  GLuint id() const { return handle_.id(); }
  // Only what the driver found in use.
  const std::vector<Input>& uniforms() const { return uniforms_; }
  const std::vector<Input>& storage_blocks() const { return storage_blocks_; }
  ivec3 group_size() const { return group_size_; }

  const void* last_user = nullptr;  // who set its uniforms last

 private:
  bool load_binary();
  void read_interface();

  Handle<GL_PROGRAM> handle_;
  uint64_t key_;
  bool is_compute_;
  bool stored_ = false;
  std::vector<Handle<GL_SHADER>> compiling_;
  std::vector<Input> uniforms_;
  std::vector<Input> storage_blocks_;
  ivec3 group_size_{1};
};

// Programs by their text, so that a reload compiles only what changed.
class ProgramCache {
 public:
  // Only what is still in use by then is stored on disk, not every version that was saved on the way.
  ~ProgramCache();
  std::shared_ptr<Program> get(const std::string& name, const std::vector<Shader>& shaders);
  // Forgets programs that nothing else holds.
  void trim();

 private:
  std::unordered_map<std::string, std::shared_ptr<Program>> programs_;
};

}  // namespace grotto::gl
