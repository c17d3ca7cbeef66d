#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto {

constexpr int max_json_depth = 64;

struct Range {
  double min = -1e9;
  double max = 1e9;
};

// A read-only JSON value that knows its file, line and path, so that every mistake can name them.
// Copies are cheap and keep the document alive.
class Json {
 public:
  enum class Kind { Null, Bool, Number, String, Array, Object };

  // Comments are allowed; duplicate keys are not. `file` names the text in errors and anchors its paths.
  static Json parse(std::string_view text, const Path& file);
  static Json load(const Path& file, Inputs& inputs) { return parse(inputs.text(file), file); }

  Kind kind() const;
  bool is(Kind other) const { return kind() == other; }
  // This value's key in its object.
  const std::string& key() const;
  std::optional<Json> find(std::string_view key) const;

  // Each of these throws an Error that says what was expected.
  std::vector<Json> items() const;
  std::vector<Json> members() const;
  bool boolean() const;
  double number(Range range = {}) const;
  int integer(Range range = {}) const;
  const std::string& string() const;
  // An array of exactly `length` numbers; the other components are 0.
  vec4 vector(int length, Range range = {}) const;
  // Linear RGBA from "#rrggbb", "#rrggbbaa" (sRGB) or three or four linear numbers.
  vec4 color() const;
  // A string, as a path relative to this value's file or, after "grotto:", to Grotto's own folder.
  Path path() const;
  // The index of this string among `names`.
  size_t choice(std::string_view kind, const std::vector<std::string>& names) const;

  // Compact text; equal values give equal text.
  std::string dump() const;
  Place place() const;
  [[noreturn]] void fail(std::string_view cause) const { throw Error(place(), cause); }

  struct Node;
  struct Document;

 private:
  Json(std::shared_ptr<const Document> document, const Node* node)
      : document_(std::move(document)), node_(node) {}
  std::vector<Json> children(Kind kind, std::string_view what) const;
  [[noreturn]] void expected(std::string_view what) const;

  std::shared_ptr<const Document> document_;
  const Node* node_;
};

// An array's items, any other value alone, or nothing for an absent one.
std::vector<Json> one_or_many(const std::optional<Json>& json);

// `text` as a JSON string, quotes included.
std::string json_quote(std::string_view text);

// Reads an object's keys into variables that already hold their defaults. `finish` then refuses any key that
// was not asked for. Each `get` says whether the key was there.
class Fields {
 public:
  explicit Fields(Json object);

  std::optional<Json> take(std::string_view key);
  Json require(std::string_view key);
  // Empty when the key is absent.
  std::vector<Json> items(std::string_view key);
  std::vector<Json> members(std::string_view key);

  bool get(std::string_view key, bool& value);
  bool get(std::string_view key, int& value, Range range = {});
  bool get(std::string_view key, float& value, Range range = {});
  bool get(std::string_view key, vec2& value, Range range = {});
  bool get(std::string_view key, vec3& value, Range range = {});
  bool get(std::string_view key, std::string& value);
  // One string or an array of them.
  bool get(std::string_view key, std::vector<std::string>& value);
  bool get_color(std::string_view key, vec3& value);
  // One number for all axes, or three.
  bool get_size(std::string_view key, vec3& value, Range range = {});
  // "position", "rotation" (three angles, or one about Y) and "scale".
  Transform get_transform();
  // `names` are in the order of the enum's values.
  template <class Enum>
  bool get_choice(std::string_view key, Enum& value, const std::vector<std::string>& names) {
    const auto json = take(key);
    if (json) value = static_cast<Enum>(json->choice(key, names));
    return json.has_value();
  }

  // The members that nothing has asked for, for objects with open-ended keys.
  std::vector<Json> rest() const;
  const std::vector<std::string>& known_keys() const { return known_; }
  void finish() const;
  const Json& json() const { return object_; }

 private:
  Json object_;
  std::vector<std::string> known_;
};

}  // namespace grotto
