#include "gl/program.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <sstream>

#include "base/disk_cache.h"
#include "gl/context.h"

namespace grotto::gl {
namespace {

constexpr DiskCache binaries{"programs", 1500};

std::string joined_code(const std::vector<Shader>& shaders) {
  std::string text;
  for (const Shader& shader : shaders) text += shader.code;
  return text;
}

bool is_linked(GLuint program) {
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  return linked == GL_TRUE;
}

std::string info_log(GLuint id, PFNGLGETSHADERINFOLOGPROC read) {
  std::string log(8192, '\0');
  GLsizei length = 0;
  read(id, static_cast<GLsizei>(log.size()), &length, log.data());
  log.resize(length);
  return log;
}

// Rewrites the first few errors of a log with the files and lines that people wrote.
std::string explain(const std::string& log, const Shader& shader) {
  constexpr std::array patterns{"%*d:%d(%*d): %n", "%*d(%d) : %n", "ERROR: %*d:%d: %n"};  // Mesa, NVIDIA, AMD
  std::istringstream lines(log);
  std::string text;
  int shown = 0;
  for (std::string message; shown < 4 && std::getline(lines, message);) {
    for (const char* pattern : patterns) {
      int line = 0;
      int cause = 0;
      if (std::sscanf(message.c_str(), pattern, &line, &cause) != 1 || cause == 0) continue;
      if (message.substr(cause).starts_with("warning")) break;
      text += (shown++ > 0 ? "\n" : "") + shader.place_of(line).describe(message.substr(cause));
      break;
    }
  }
  return text.empty() ? Place{shader.main}.describe(log) : text;
}

std::vector<Program::Input> active_inputs(GLuint program, GLenum interface) {
  GLint count = 0;
  glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
  std::vector<Program::Input> inputs;
  for (GLint index = 0; index < count; ++index) {
    GLint location = index;
    constexpr GLenum property = GL_LOCATION;
    if (interface == GL_UNIFORM)
      glGetProgramResourceiv(program, interface, index, 1, &property, 1, nullptr, &location);
    if (location < 0) continue;  // a member of a block
    std::array<char, 256> name{};
    glGetProgramResourceName(program, interface, index, name.size(), nullptr, name.data());
    inputs.push_back({name.data(), location});
  }
  return inputs;
}

}  // namespace

Program::Program(const std::string& name, const std::vector<Shader>& shaders)
    : handle_(name),
      key_(std::hash<std::string>()(driver().renderer + driver().version + joined_code(shaders))),
      is_compute_(shaders.size() == 1) {
  if (load_binary()) return;
  for (const Shader& shader : shaders) {
    const GLenum drawing_stage = compiling_.empty() ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
    const GLuint stage = compiling_.emplace_back(name, is_compute_ ? GL_COMPUTE_SHADER : drawing_stage).id();
    const char* code = shader.code.c_str();
    glShaderSource(stage, 1, &code, nullptr);
    glCompileShader(stage);
    glAttachShader(id(), stage);
  }
  glProgramParameteri(id(), GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
  glLinkProgram(id());
}

// An entry is the binary's format, then the binary. A driver may refuse one that it wrote itself.
bool Program::load_binary() {
  GLenum format = 0;
  const std::optional<std::string> entry = driver().stores_programs ? binaries.load(key_) : std::nullopt;
  if (!entry || entry->size() <= sizeof(format)) return false;
  std::memcpy(&format, entry->data(), sizeof(format));
  glProgramBinary(id(), format, entry->data() + sizeof(format),
                  static_cast<GLsizei>(entry->size() - sizeof(format)));
  stored_ = is_linked(id());
  if (stored_) read_interface();
  return stored_;
}

void Program::store_binary() {
  if (!driver().stores_programs || !compiling_.empty() || std::exchange(stored_, true)) return;
  GLint length = 0;
  GLenum format = 0;
  glGetProgramiv(id(), GL_PROGRAM_BINARY_LENGTH, &length);
  if (length == 0) return;
  std::string entry(sizeof(format) + length, '\0');
  glGetProgramBinary(id(), length, nullptr, &format, entry.data() + sizeof(format));
  std::memcpy(entry.data(), &format, sizeof(format));
  binaries.store(key_, entry);
}

void Program::finish(const std::vector<Shader>& shaders) {
  if (compiling_.empty()) return;
  if (!is_linked(id())) {
    for (size_t i = 0; i < shaders.size(); ++i) {
      GLint good = GL_FALSE;
      glGetShaderiv(compiling_[i].id(), GL_COMPILE_STATUS, &good);
      if (good == GL_FALSE)
        throw Error(explain(info_log(compiling_[i].id(), glGetShaderInfoLog), shaders[i]));
    }
    throw Error(explain(info_log(id(), glGetProgramInfoLog), shaders.back()));
  }
  for (const auto& stage : std::exchange(compiling_, {})) glDetachShader(id(), stage.id());
  read_interface();
}

void Program::read_interface() {
  uniforms_ = active_inputs(id(), GL_UNIFORM);
  storage_blocks_ = active_inputs(id(), GL_SHADER_STORAGE_BLOCK);
  if (is_compute_) glGetProgramiv(id(), GL_COMPUTE_WORK_GROUP_SIZE, &group_size_.x);
}

ProgramCache::~ProgramCache() {
  for (const auto& [text, program] : programs_) program->store_binary();
}

std::shared_ptr<Program> ProgramCache::get(const std::string& name, const std::vector<Shader>& shaders) {
  std::shared_ptr<Program>& program = programs_[joined_code(shaders)];
  if (!program) program = std::make_shared<Program>(name, shaders);
  return program;
}

void ProgramCache::trim() {
  std::erase_if(programs_, [](const auto& entry) { return entry.second.use_count() <= 1; });
}

}  // namespace grotto::gl
