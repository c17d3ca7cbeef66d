#include "base/param.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grotto {
namespace {

constexpr size_t max_curve_keys = 1024;

// One value, an array of evenly spaced values, or an array of [at, value] pairs.
std::vector<CurveKey> read_keys(const Json& json, const Param& param) {
  const auto read_value = [&](const Json& value) {
    if (param.type == ParamType::Gradient) return value.color();
    return vec4(value.number(param.range.value_or(Range{})), 0, 0, 0);
  };
  if (!json.is(Json::Kind::Array)) return {{0, read_value(json)}};
  const auto items = json.items();
  if (items.empty()) json.fail("expected at least one key");
  json.check_limit(items.size(), max_curve_keys, "keys");
  if (param.type == ParamType::Gradient && items[0].is(Json::Kind::Number)) return {{0, json.color()}};
  std::vector<CurveKey> keys;
  for (const Json& item : items) {
    const auto pair = item.is(Json::Kind::Array) ? item.items() : std::vector<Json>();
    if (pair.size() == 2) {
      keys.push_back(
          {static_cast<float>(pair[0].number({keys.empty() ? 0 : keys.back().at, 1})), read_value(pair[1])});
    } else {
      keys.push_back({static_cast<float>(keys.size()) / std::max(static_cast<float>(items.size()) - 1, 1.0F),
                      read_value(item)});
    }
  }
  return keys;
}

// A time, or [x, y, z, time].
glm::dvec4 read_event(const Json& json, glm::dvec4 event) {
  if (json.is(Json::Kind::Array)) return json.vector(4);
  event.w = json.number();
  return event;
}

std::string format_numbers(const glm::dvec4& number, int count) {
  std::vector<std::string> parts(count);
  for (int i = 0; i < count; ++i) parts[i] = fmt::format("{:.6g}", number[i]);
  return count == 1 ? parts[0] : fmt::format("[{}]", fmt::join(parts, ", "));
}

}  // namespace

vec4 Value::sample(float at) const {
  if (keys.empty()) return vec4(0);
  const auto next = std::ranges::upper_bound(keys, at, {}, &CurveKey::at);
  if (next == keys.begin()) return next->value;
  const CurveKey& before = *(next - 1);
  if (next == keys.end()) return before.value;
  return glm::mix(before.value, next->value, (at - before.at) / (next->at - before.at));
}

int Param::components() const {
  switch (type) {
    case ParamType::Vec2:
      return 2;
    case ParamType::Vec3:
      return 3;
    case ParamType::Vec4:
    case ParamType::Event:
      return 4;
    default:
      return 1;
  }
}

std::string Param::type_name() const {
  constexpr std::array names{"float",   "int",   "bool",     "vec2",  "vec3",  "vec4",  "enum",
                             "texture", "curve", "gradient", "event", "model", "points"};
  return color && type != ParamType::Texture ? "color" : names[static_cast<size_t>(type)];
}

Value Param::read(const Json& json) const {
  const Range limits = range.value_or(Range{});
  switch (type) {
    case ParamType::Float:
      return Value::of(json.number(limits));
    case ParamType::Int:
      return Value::of(json.integer(limits));
    case ParamType::Bool:
      return Value::of(json.boolean() ? 1 : 0);
    case ParamType::Enum:
      return Value::of(static_cast<double>(json.choice(name, choices)));
    case ParamType::Texture:
      return {.text = json.string().empty() ? "" : json.path().string()};
    case ParamType::Curve:
    case ParamType::Gradient:
      return {.keys = read_keys(json, *this)};
    case ParamType::Event:
      return {read_event(json, initial.number)};
    case ParamType::Model:
    case ParamType::Points:
      return {.text = json.string()};
    default:
      break;
  }
  if (color) return {type == ParamType::Vec4 ? json.color() : vec4(vec3(json.color()), 0)};
  return {json.vector(components(), limits)};
}

Value Param::parse(const std::string& text, const std::string& origin) const {
  const bool named = type == ParamType::Enum || type == ParamType::Texture || type == ParamType::Model ||
                     type == ParamType::Points;
  std::string json = text;
  if (text.starts_with('#') || (named && !text.starts_with('"'))) {
    json = json_quote(text);
  } else if (!text.starts_with('[') && text.find(',') != std::string::npos) {
    json = "[" + text + "]";
  } else if (type == ParamType::Bool && (text == "0" || text == "1" || text == "on" || text == "off")) {
    json = text == "1" || text == "on" ? "true" : "false";
  }
  return read(Json::parse(json, origin));
}

std::string Param::format(const Value& value) const {
  std::vector<std::string> keys;
  switch (type) {
    case ParamType::Int:
      return fmt::format("{:.0f}", value.number.x);
    case ParamType::Bool:
      return value.number.x != 0 ? "true" : "false";
    case ParamType::Enum:
      return json_quote(choices.at(static_cast<size_t>(value.number.x)));
    case ParamType::Texture:
    case ParamType::Model:
    case ParamType::Points:
      return json_quote(value.text);
    case ParamType::Curve:
    case ParamType::Gradient:
      for (const CurveKey& point : value.keys) {
        keys.push_back(fmt::format("[{:.6g}, {}]", point.at,
                                   format_numbers(point.value, type == ParamType::Curve ? 1 : 4)));
      }
      return fmt::format("[{}]", fmt::join(keys, ", "));
    default:
      return format_numbers(value.number, components());
  }
}

}  // namespace grotto
