#include "gl/context.h"

#include <fmt/core.h>
#include <glad/gl.h>

#include <utility>

#include "base/error.h"
#include "base/output.h"

namespace grotto::gl {
namespace {

Driver current_driver;
std::vector<std::string> errors;
bool context_lost = false;

void GLAD_API_PTR report(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                         GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
  constexpr size_t most_kept = 50;
  if (errors.size() >= most_kept) return;
  errors.emplace_back(message);
  print_diagnostic("OpenGL", message);
}

std::string text_of(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

void load_functions(Function (*find_function)(const char*)) {
  if (gladLoadGL(find_function) == 0) throw Error("cannot load OpenGL's functions");
  current_driver = {text_of(GL_VENDOR), text_of(GL_RENDERER), text_of(GL_VERSION),
                    GLAD_GL_VERSION_4_6 != 0 ? 460 : 450};
  current_driver.software = current_driver.renderer.starts_with("llvmpipe");
  GLint binary_formats = 0;
  glGetIntegerv(GL_NUM_PROGRAM_BINARY_FORMATS, &binary_formats);
  current_driver.stores_programs = binary_formats > 0;
  // Debian 12's llvmpipe reports 4.5, but has what Grotto uses of 4.6 as an extension.
  if (GLAD_GL_VERSION_4_6 == 0 && (GLAD_GL_VERSION_4_5 == 0 || GLAD_GL_ARB_indirect_parameters == 0)) {
    throw Error(fmt::format("Grotto needs OpenGL 4.6, but {} offers {}; update the graphics driver",
                            current_driver.renderer, current_driver.version));
  }
  glEnable(GL_DEBUG_OUTPUT);
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageCallback(report, nullptr);
  glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
  for (const GLenum type : {GL_DEBUG_TYPE_ERROR, GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR}) {
    glDebugMessageControl(GL_DEBUG_SOURCE_API, type, GL_DONT_CARE, 0, nullptr, GL_TRUE);
  }
  // More threads than this start a scene no sooner, and each takes 30 MB.
  if (GLAD_GL_KHR_parallel_shader_compile != 0) glMaxShaderCompilerThreadsKHR(4);
}

const Driver& driver() { return current_driver; }
std::vector<std::string> take_errors() { return std::exchange(errors, {}); }

void finish() {
  glFinish();
  check_context();
}

void check_context() {
  context_lost = context_lost || glGetGraphicsResetStatus() != GL_NO_ERROR;
  if (!context_lost) return;
  throw Error(
      "the graphics driver reset the GPU, so Grotto cannot go on; a shader that runs for seconds can cause "
      "this");
}

void check_memory(const std::string& name, size_t bytes) {
  if (glGetError() == GL_OUT_OF_MEMORY)
    throw Error(fmt::format("the GPU has no room for {} ({} MiB)", name, bytes >> 20));
}

}  // namespace grotto::gl
