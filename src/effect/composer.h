#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "effect/symbols.h"

namespace grotto {

constexpr int max_include_depth = 32;

struct ShaderRequest {
  std::vector<Path> files;
  std::map<std::string, std::string> defines;
  // The material effects whose hooks to call. Without it, each pixel's material decides at run time.
  std::optional<std::vector<const Effect*>> stack;
  AssumeUnset assume_unset;
};

// A whole shader, and where each of its lines came from.
struct Shader {
  struct Span {
    int first_line = 1;
    Path file;  // empty for generated lines
    int line_in_file = 1;
  };

  Path main;
  std::string code;
  std::vector<Span> spans;

  Place place_of(int line) const;
};

// Turns GLSL files into shaders: resolves #include and HOOKS(), gives each effect's names its prefix, and
// declares the parameters and resources that the code mentions.
class Composer {
 public:
  Composer(const Library& library, Inputs& inputs, int glsl_version);
  ~Composer();

  Shader compose(const ShaderRequest& request, const Configuration& configuration);
  const Symbols& symbols() const { return symbols_; }
  const Library& library() const { return library_; }

 private:
  struct Prepared;
  class Assembly;
  const Prepared& prepare(const Path& file);
  Path resolve_include(const std::string& name, const Place& place);

  const Library& library_;
  Inputs& inputs_;
  int glsl_version_;
  Symbols symbols_;
  std::map<Path, std::unique_ptr<Prepared>> prepared_;
};

}  // namespace grotto
