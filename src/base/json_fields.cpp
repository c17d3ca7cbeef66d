#include <fmt/core.h>

#include <algorithm>

#include "base/json.h"

namespace grotto {
namespace {

template <class T, class Read>
bool assign(const std::optional<Json>& json, T& value, Read read) {
  if (json) value = static_cast<T>(read(*json));
  return json.has_value();
}

}  // namespace

Fields::Fields(Json object) : object_(std::move(object)) {
  if (!object_.is(Json::Kind::Object)) object_.members();  // throws, saying what was found
}

std::optional<Json> Fields::take(std::string_view key) {
  known_.emplace_back(key);
  return object_.find(key);
}

Json Fields::require(std::string_view key) {
  if (auto json = take(key)) return *json;
  object_.fail(fmt::format(R"(the key "{}" is missing)", key));
}

std::vector<Json> Fields::items(std::string_view key) {
  const auto json = take(key);
  return json ? json->items() : std::vector<Json>();
}

std::vector<Json> Fields::members(std::string_view key) {
  const auto json = take(key);
  return json ? json->members() : std::vector<Json>();
}

bool Fields::get(std::string_view key, bool& value) {
  return assign(take(key), value, [](const Json& json) { return json.boolean(); });
}

bool Fields::get(std::string_view key, int& value, Range range) {
  return assign(take(key), value, [&](const Json& json) { return json.integer(range); });
}

bool Fields::get(std::string_view key, float& value, Range range) {
  return assign(take(key), value, [&](const Json& json) { return json.number(range); });
}

bool Fields::get(std::string_view key, vec2& value, Range range) {
  return assign(take(key), value, [&](const Json& json) { return json.vector(2, range); });
}

bool Fields::get(std::string_view key, vec3& value, Range range) {
  return assign(take(key), value, [&](const Json& json) { return json.vector(3, range); });
}

bool Fields::get(std::string_view key, std::string& value) {
  return assign(take(key), value, [](const Json& json) { return json.string(); });
}

bool Fields::get(std::string_view key, std::vector<std::string>& value) {
  return assign(take(key), value, [](const Json& json) {
    std::vector<std::string> strings;
    for (const Json& item : one_or_many(json)) {
      strings.push_back(item.string());
    }
    return strings;
  });
}

bool Fields::get_color(std::string_view key, vec3& value) {
  return assign(take(key), value, [](const Json& json) { return json.color(); });
}

bool Fields::get_size(std::string_view key, vec3& value, Range range) {
  return assign(take(key), value, [&](const Json& json) {
    return json.is(Json::Kind::Number) ? vec4(static_cast<float>(json.number(range))) : json.vector(3, range);
  });
}

Transform Fields::get_transform() {
  Transform transform;
  get("position", transform.position);
  assign(take("rotation"), transform.rotation, [](const Json& json) {
    return rotation_from_degrees(json.is(Json::Kind::Number) ? vec3(0, json.number(), 0)
                                                             : vec3(json.vector(3)));
  });
  get_size("scale", transform.scale);
  return transform;
}

std::vector<Json> Fields::rest() const {
  std::vector<Json> unread = object_.members();
  std::erase_if(unread,
                [&](const Json& member) { return std::ranges::find(known_, member.key()) != known_.end(); });
  return unread;
}

void Fields::finish() const {
  if (const auto unread = rest(); !unread.empty())
    unread[0].fail(unknown_name("key", unread[0].key(), known_));
}

}  // namespace grotto
