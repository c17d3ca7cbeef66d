#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "base/math.h"

namespace grotto {

constexpr int max_json_depth = 64;
constexpr size_t max_json_values = 4'000'000;

struct Range {
  double min = -1e9;
  double max = 1e9;
};

constexpr Range color_range{0, 65504};

// A read-only JSON value that knows its file, line and path, so that every mistake can name them.
// Copies are cheap and keep the document alive.
class Json {
 public:
  enum class Kind { Null, Bool, Number, String, Array, Object };

  // Comments are allowed; duplicate keys are not. `file` names the text in errors and anchors its paths.
  static Json parse(std::string_view text, const Path& file, Forms* forms = nullptr);
  static Json load(const Path& file, Inputs& inputs) { return parse(inputs.text(file), file, inputs.forms); }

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
  const Path& file() const;
  Place place() const;
  [[noreturn]] void fail(std::string_view cause) const { throw Error(place(), cause); }
  // Fails with "over the limit of LIMIT THINGS" when `count` is.
  void check_limit(size_t count, size_t limit, std::string_view things) const;

  struct Node;
  struct Document;

 private:
  friend class Fields;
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

// A key as its reader declares it. All but the name is for JSON Schemas, and may be left out.
struct Key {
  template <std::convertible_to<std::string_view> Text>
  Key(const Text& text) : name(text) {}
  Key(std::string_view text, std::string_view meaning, std::string_view holds = {}, Range limits = {})
      : name(text), doc(meaning), type(holds), range(limits) {}

  // This key, with a type and range unless it has its own type.
  Key holding(std::string_view holds, Range limits = {}) const {
    return type.empty() ? Key(name, doc, holds, limits) : *this;
  }

  std::string_view name, doc;
  // Needed only where the reader takes plain JSON. Alternatives are joined by " | ". Each is bool, integer,
  // number, string, vec2, vec3, vec4, color, expression, any or a form's name. After it, "[]" means an array
  // of them, "{}" an object of them, and "+" one or an array. Parentheses group: "(string | shape)[]".
  std::string_view type;
  Range range;
};

// Reads an object's keys into variables that already hold their defaults. `finish` then refuses any key that
// was not asked for. Each `get` says whether the key was there.
class Fields {
 public:
  // `form` names this kind of object in JSON Schemas: see Forms.
  explicit Fields(Json object, std::string_view form = {});

  std::optional<Json> take(const Key& key);
  Json require(const Key& key);
  int require_integer(const Key& key, Range range);
  float require_number(const Key& key, Range range);
  size_t require_choice(const Key& key, const std::vector<std::string>& names);
  // Reads "type", which must be read first, for an object whose other keys depend on it.
  size_t require_type(std::string_view kind, const std::vector<std::string>& names);
  // Empty when the key is absent. The key's type is that of one item or member.
  std::vector<Json> items(const Key& key);
  std::vector<Json> members(const Key& key);

  bool get(const Key& key, bool& value);
  bool get(const Key& key, int& value, Range range = {});
  bool get(const Key& key, float& value, Range range = {});
  bool get(const Key& key, vec2& value, Range range = {});
  bool get(const Key& key, vec3& value, Range range = {});
  bool get(const Key& key, std::string& value);
  // One string or an array of them.
  bool get(const Key& key, std::vector<std::string>& value);
  bool get_color(const Key& key, vec3& value);
  // One number for all axes, or three.
  bool get_size(const Key& key, vec3& value, Range range = {});
  // Three angles, or one about Y.
  bool get_angles(const Key& key, vec3& degrees);
  // "position", "rotation" and "scale".
  Transform get_transform();
  // `names` are in the order of the enum's values.
  template <class Enum>
  bool get_choice(const Key& key, Enum& value, const std::vector<std::string>& names) {
    const auto json = ask(key, names);
    if (json) value = static_cast<Enum>(json->choice(key.name, names));
    return json.has_value();
  }

  // The members that nothing has asked for, for objects with open-ended keys.
  std::vector<Json> rest() const;
  const std::vector<std::string>& known_keys() const { return known_; }
  void finish() const;
  const Json& json() const { return object_; }

 private:
  std::optional<Json> ask(const Key& key, const std::vector<std::string>& choices);
  Json insist(const Key& key, const std::vector<std::string>& choices);
  std::optional<Json> take_many(const Key& key, std::string_view brackets);

  Json object_;
  std::vector<std::string> known_;
  Forms* forms_ = nullptr;  // set while this object's keys are being collected
  std::string form_;
};

}  // namespace grotto
