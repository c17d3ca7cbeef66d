#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/param.h"

namespace grotto {

constexpr size_t max_glsl_bytes = size_t{4} << 20;

struct SourceFunction {
  std::string name;
  std::string prototype;
  int line = 0;
};

// A GLSL file with its comments and parameter declarations taken out. Lines keep their numbers.
struct SourceFile {
  Path path;
  std::string code;
  std::vector<Param> params;  // a list's fields are named "LIST[].FIELD"
  std::vector<SourceFunction> functions;
  std::vector<std::string> constants;
};

SourceFile parse_source(std::string_view text, const Path& path);

struct Token {
  std::string_view text;
  int line = 0;
  int depth = 0;  // of the braces and parentheses around it
  bool directive = false;

  bool is_name() const;
};

// Names, numbers and single punctuation marks of code without comments.
std::vector<Token> tokenize(std::string_view code);

}  // namespace grotto
