#include <fmt/core.h>

#include <algorithm>

#include "base/forms.h"
#include "base/json_node.h"

namespace grotto {
namespace {

template <class T, class Read>
bool assign(const std::optional<Json>& json, T& value, Read read) {
  if (json) value = static_cast<T>(read(*json));
  return json.has_value();
}

}  // namespace

Fields::Fields(Json object, std::string_view form) : object_(std::move(object)) {
  if (!object_.is(Json::Kind::Object)) object_.expected("an object");
  known_.reserve(32);
  if (form.empty() || object_.document_->forms == nullptr) return;
  forms_ = object_.document_->forms;
  form_ = form;
  forms_->note_reading(form_);
}

std::optional<Json> Fields::ask(const Key& key, const std::vector<std::string>& choices) {
  if (forms_ != nullptr) forms_->note_key(form_, key, choices);
  known_.emplace_back(key.name);
  return object_.find(key.name);
}

Json Fields::insist(const Key& key, const std::vector<std::string>& choices) {
  const auto json = ask(key, choices);
  if (!json) object_.fail(fmt::format(R"(the key "{}" is missing)", key.name));
  if (forms_ != nullptr) forms_->note_required(form_, key.name);
  return *json;
}

std::optional<Json> Fields::take(const Key& key) { return ask(key, {}); }
Json Fields::require(const Key& key) { return insist(key, {}); }

int Fields::require_integer(const Key& key, Range range) {
  return require(key.holding("integer", range)).integer(range);
}

float Fields::require_number(const Key& key, Range range) {
  return static_cast<float>(require(key.holding("number", range)).number(range));
}

size_t Fields::require_choice(const Key& key, const std::vector<std::string>& names) {
  return insist(key, names).choice(key.name, names);
}

size_t Fields::require_type(std::string_view kind, const std::vector<std::string>& names) {
  const size_t index =
      insist({"type", "What it is, which decides its other keys"}, names).choice(kind, names);
  if (forms_ != nullptr) forms_->note_reading(form_ += "." + names[index]);
  return index;
}

std::optional<Json> Fields::take_many(const Key& key, std::string_view brackets) {
  if (forms_ == nullptr) return take(key);
  return take({key.name, key.doc, fmt::format("({}){}", key.holding("any").type, brackets), key.range});
}

std::vector<Json> Fields::items(const Key& key) {
  const auto json = take_many(key, "[]");
  return json ? json->items() : std::vector<Json>();
}

std::vector<Json> Fields::members(const Key& key) {
  const auto json = take_many(key, "{}");
  return json ? json->members() : std::vector<Json>();
}

bool Fields::get(const Key& key, bool& value) {
  return assign(take(key.holding("bool")), value, [](const Json& json) { return json.boolean(); });
}

bool Fields::get(const Key& key, int& value, Range range) {
  return assign(take(key.holding("integer", range)), value,
                [&](const Json& json) { return json.integer(range); });
}

bool Fields::get(const Key& key, float& value, Range range) {
  return assign(take(key.holding("number", range)), value,
                [&](const Json& json) { return json.number(range); });
}

bool Fields::get(const Key& key, vec2& value, Range range) {
  return assign(take(key.holding("vec2", range)), value,
                [&](const Json& json) { return json.vector(2, range); });
}

bool Fields::get(const Key& key, vec3& value, Range range) {
  return assign(take(key.holding("vec3", range)), value,
                [&](const Json& json) { return json.vector(3, range); });
}

bool Fields::get(const Key& key, std::string& value) {
  return assign(take(key.holding("string")), value, [](const Json& json) { return json.string(); });
}

bool Fields::get(const Key& key, std::vector<std::string>& value) {
  return assign(take(key.holding("string+")), value, [](const Json& json) {
    std::vector<std::string> strings;
    for (const Json& item : one_or_many(json)) {
      strings.push_back(item.string());
    }
    return strings;
  });
}

bool Fields::get_color(const Key& key, vec3& value) {
  return assign(take(key.holding("color")), value, [](const Json& json) { return json.color(); });
}

bool Fields::get_size(const Key& key, vec3& value, Range range) {
  return assign(take(key.holding("number | vec3", range)), value, [&](const Json& json) {
    return json.is(Json::Kind::Number) ? vec4(static_cast<float>(json.number(range))) : json.vector(3, range);
  });
}

bool Fields::get_angles(const Key& key, vec3& degrees) {
  return assign(take(key.holding("number | vec3")), degrees, [](const Json& json) {
    return json.is(Json::Kind::Number) ? vec3(0, json.number(), 0) : vec3(json.vector(3));
  });
}

Transform Fields::get_transform() {
  Transform transform;
  get({"position", "Where it is, in metres"}, transform.position);
  if (vec3 degrees; get_angles({"rotation", "Degrees about Y, or about X, Y and Z"}, degrees))
    transform.rotation = rotation_from_degrees(degrees);
  get_size({"scale", "Multiplies its size; a negative one mirrors it"}, transform.scale);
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
