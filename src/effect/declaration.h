#pragma once

#include <span>

#include "effect/source.h"

namespace grotto {

// `tokens` are "TYPE NAME = DEFAULT ;" after the word "uniform"; `comment` is " [OPTIONS] What it does".
Param parse_declaration(std::span<const Token> tokens, std::string_view comment, const Path& file);

// The type that GLSL code sees.
std::string glsl_type(const Param& param);

}  // namespace grotto
