#include "base/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/json_node.h"

namespace grotto {

Place Json::Document::place(const Node& node) const {
  std::string path;
  for (const Node* at = &node; at->parent != nullptr; at = at->parent) {
    path.insert(0, at->parent->kind == Kind::Array ? fmt::format("[{}]", at->index) : "." + at->key);
  }
  return {file, node.line, 0, path.starts_with('.') ? path.substr(1) : path};
}

Json::Kind Json::kind() const { return node_->kind; }
const std::string& Json::key() const { return node_->key; }
const Path& Json::file() const { return document_->file; }
Place Json::place() const { return document_->place(*node_); }

void Json::check_limit(size_t count, size_t limit, std::string_view things) const {
  if (count > limit) fail(fmt::format("over the limit of {} {}", limit, things));
}

void Json::expected(std::string_view what) const {
  const std::string found = dump();
  fail(fmt::format("expected {}, found {:.60}{}", what, found, found.size() > 60 ? "..." : ""));
}

std::optional<Json> Json::find(std::string_view key) const {
  if (!is(Kind::Object)) return {};
  for (const Node* child = node_->first_child; child != nullptr; child = child->next) {
    if (child->key == key) return Json(document_, child);
  }
  return {};
}

std::vector<Json> Json::children(Kind kind, std::string_view what) const {
  if (!is(kind)) expected(what);
  std::vector<Json> all;
  for (const Node* child = node_->first_child; child != nullptr; child = child->next) {
    all.push_back({document_, child});
  }
  return all;
}

std::vector<Json> Json::items() const { return children(Kind::Array, "an array"); }
std::vector<Json> Json::members() const { return children(Kind::Object, "an object"); }

std::vector<Json> one_or_many(const std::optional<Json>& json) {
  if (!json) return {};
  return json->is(Json::Kind::Array) ? json->items() : std::vector{*json};
}

bool Json::boolean() const {
  if (!is(Kind::Bool)) expected("true or false");
  return node_->number != 0;
}

double Json::number(Range range) const {
  if (!is(Kind::Number)) expected("a number");
  // Compared as floats, so that a limit written 0.1F admits 0.1.
  const auto value = static_cast<float>(node_->number);
  if (value < static_cast<float>(range.min) || value > static_cast<float>(range.max)) {
    expected(fmt::format("a number from {:.7g} to {:.7g}", range.min, range.max));
  }
  return node_->number;
}

int Json::integer(Range range) const {
  const double value = node_->number;
  if (!is(Kind::Number) || value != std::floor(value) || value < range.min || value > range.max) {
    expected(fmt::format("a whole number from {:.0f} to {:.0f}", range.min, range.max));
  }
  return static_cast<int>(value);
}

const std::string& Json::string() const {
  if (!is(Kind::String)) expected("a string");
  return node_->text;
}

vec4 Json::vector(int length, Range range) const {
  const auto numbers = is(Kind::Array) ? items() : std::vector<Json>();
  if (std::ssize(numbers) != length) expected(fmt::format("an array of {} numbers", length));
  vec4 value(0);
  for (int i = 0; i < length; ++i) value[i] = static_cast<float>(numbers[i].number(range));
  return value;
}

vec4 Json::color() const {
  if (is(Kind::Array))
    return items().size() == 4 ? vector(4, color_range) : vec4(vec3(vector(3, color_range)), 1);
  const std::string& text = node_->text;
  const size_t digits = text.size() - 1;
  if (!text.starts_with('#') || (digits != 3 && digits != 6 && digits != 8) ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    expected(R"(a colour, as "#rrggbb" or [r, g, b])");
  }
  const size_t width = digits == 3 ? 1 : 2;
  vec4 value(1);
  for (int i = 0; i * width < digits; ++i) {
    value[i] = static_cast<float>(std::stoi(text.substr(1 + i * width, width), nullptr, 16)) /
               (width == 1 ? 15.0F : 255.0F);
  }
  return {linear_from_srgb(value), value.a};
}

Path Json::path() const {
  std::string text = string();
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    fail(fmt::format(R"(a backslash in the path {} reads as an escape; separate folders with "/")", dump()));
  }
  std::ranges::replace(text, '\\', '/');
  constexpr std::string_view built_in = "grotto:";
  if (text.starts_with(built_in)) return (home_folder() / text.substr(built_in.size())).lexically_normal();
  return (document_->file.parent_path() / text).lexically_normal();
}

size_t Json::choice(std::string_view kind, const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, string());
  if (found == names.end()) fail(unknown_name(kind, string(), names));
  return found - names.begin();
}

std::string Json::dump() const {
  switch (kind()) {
    case Kind::Null:
      return "null";
    case Kind::Bool:
      return boolean() ? "true" : "false";
    case Kind::Number:
      return fmt::to_string(node_->number);
    case Kind::String:
      return json_quote(node_->text);
    default:
      break;
  }
  std::vector<std::string> parts;
  for (const Json& child : children(kind(), "")) {
    parts.push_back(is(Kind::Object) ? json_quote(child.key()) + ":" + child.dump() : child.dump());
  }
  return is(Kind::Object) ? fmt::format("{{{}}}", fmt::join(parts, ","))
                          : fmt::format("[{}]", fmt::join(parts, ","));
}

}  // namespace grotto
