#include "effect/declaration.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <charconv>
#include <climits>
#include <cmath>

#include "base/text.h"

namespace grotto {
namespace {

// In the order of ParamType.
const std::vector<std::string> type_names{"float",     "int",   "bool",     "vec2",  "vec3",  "vec4",  "int",
                                          "sampler2D", "Curve", "Gradient", "Event", "Model", "Points"};

// Splits at separators outside parentheses.
std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    if (i == text.size() || (depth == 0 && text[i] == separator)) {
      parts.push_back(trimmed(text.substr(start, i - start)));
      start = i + 1;
    } else if (text[i] == '(' || text[i] == ')') {
      depth += text[i] == '(' ? 1 : -1;
    }
  }
  return parts;
}

std::optional<double> parse_number(std::string_view text) {
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  if (text.starts_with('+')) text.remove_prefix(1);
  if (text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
  double value = 0;
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
  if (failure != std::errc() || end != text.end() || !(std::abs(value) <= FLT_MAX)) return {};
  return value;
}

// What stands between the parentheses of "name(a, b)", or the whole text.
std::vector<std::string_view> arguments(std::string_view text) {
  const size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) return {text};
  return split(text.substr(open + 1, text.size() - open - 2), ',');
}

glm::dvec4 parse_vector(std::string_view text, int count, const Place& place) {
  const auto parts = arguments(text);
  glm::dvec4 value(0);
  for (int i = 0; i < count; ++i) {
    const auto number = parts.size() == 1 || std::ssize(parts) == count
                            ? parse_number(parts[i % parts.size()])
                            : std::nullopt;
    if (!number)
      throw Error(place, fmt::format(R"(a default must be {} plain number{}, found "{}")", count,
                                     count > 1 ? "s" : "", text));
    value[i] = *number;
  }
  return value;
}

void read_default(std::string_view text, Param& param) {
  if (param.type == ParamType::Curve || param.type == ParamType::Gradient) {
    const auto keys = arguments(text.empty() ? "1" : text);
    for (size_t i = 0; i < keys.size(); ++i) {
      param.initial.keys.push_back(
          {static_cast<float>(i) / std::max(static_cast<float>(keys.size()) - 1, 1.0F),
           parse_vector(keys[i], param.type == ParamType::Curve ? 1 : 4, param.place)});
    }
  } else if (param.type == ParamType::Event) {
    param.initial.number = {glm::dvec3(parse_vector(text.empty() ? "0" : text, 3, param.place)), never};
  } else if (!text.empty()) {
    param.initial.number = parse_vector(text, param.components(), param.place);
  }
}

void read_options(std::string_view options, Param& param) {
  std::vector<double> limits;
  for (const std::string_view option : split(options, ',')) {
    if (const auto limit = parse_number(option)) {
      limits.push_back(*limit);
    } else if (option == "log") {
      param.logarithmic = true;
    } else if (option == "color" && (param.components() >= 3 || param.type == ParamType::Texture)) {
      param.color = true;
    } else if (param.type == ParamType::Event && option.size() == 5 && option.starts_with("key ")) {
      param.key = option.substr(4);
    } else if (param.type == ParamType::Texture) {
      param.initial.text = (Path(param.place.file).parent_path() / option).lexically_normal();
    } else if (param.type == ParamType::Int && option.find('|') != std::string_view::npos) {
      param.type = ParamType::Enum;
      for (const std::string_view choice : split(option, '|')) param.choices.emplace_back(choice);
      param.range = Range{0, static_cast<double>(param.choices.size()) - 1};
    } else {
      throw Error(
          param.place,
          fmt::format(R"(unknown option "{}"; expected [MIN, MAX], [MIN, MAX, log], [color] or [a | b])",
                      option));
    }
  }
  if (limits.empty()) return;
  if (limits.size() != 2 || limits[0] >= limits[1])
    throw Error(param.place, "a range is [MIN, MAX], with MIN below MAX");
  param.range = Range{limits[0], limits[1]};
}

void check_default(const Param& param) {
  if (!param.initial.keys.empty() || param.type == ParamType::Event) return;
  const bool whole = param.type == ParamType::Int || param.type == ParamType::Enum;
  const Range range = param.range.value_or(whole ? Range{INT_MIN, INT_MAX} : Range{-FLT_MAX, FLT_MAX});
  if (whole && param.initial.number.x != std::floor(param.initial.number.x))
    throw Error(param.place, "the default of an int must be a whole number");
  if (whole && (range.min < INT_MIN || range.max > INT_MAX))
    throw Error(param.place, "this range does not fit in an int");
  for (int i = 0; i < param.components(); ++i) {
    const double value = param.initial.number[i];
    if (value >= range.min && value <= range.max) continue;
    throw Error(param.place, fmt::format("the default {} is outside [{}, {}]", value, range.min, range.max));
  }
}

}  // namespace

Param parse_declaration(std::span<const Token> tokens, std::string_view comment, const Path& file) {
  Param param;
  param.place = {file, tokens[0].line};
  const auto type = std::ranges::find(type_names, tokens[0].text);
  if (type == type_names.end()) {
    throw Error(param.place, unknown_name("parameter type", tokens[0].text, type_names) +
                                 " (images and buffers are declared in effect.json)");
  }
  param.type = static_cast<ParamType>(type - type_names.begin());

  std::string initial;
  std::string* part = &param.name;
  for (const Token& token : tokens.subspan(1, tokens.size() - 2)) {
    if (token.text == "=")
      part = &initial;
    else
      *part += token.text;
  }
  const auto name = tokenize(param.name);
  const bool in_list = name.size() == 5 && param.name.find("[].") != std::string::npos;
  if ((name.size() != 1 && !in_list) || !name.back().is_name() ||
      (in_list && param.type == ParamType::Texture)) {
    throw Error(param.place,
                "declare one parameter a line, as NAME or LIST[].FIELD; a list holds no textures");
  }

  comment = trimmed(comment);
  if (comment.starts_with('[')) {
    const size_t close = comment.find(']');
    if (close == std::string_view::npos) throw Error(param.place, "the [ in the comment is never closed");
    read_options(comment.substr(1, close - 1), param);
    comment = trimmed(comment.substr(close + 1));
  }
  param.doc = comment;
  read_default(initial, param);
  check_default(param);
  return param;
}

std::string glsl_type(const Param& param) { return type_names[static_cast<size_t>(param.type)]; }

}  // namespace grotto
