#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edit/shared_list.h"

namespace grotto {

// Names an array's item or an object's member through edits, undo and reloads. 0 names nothing.
using ItemId = uint64_t;

// A key of an object or an index of an array.
struct JsonStep {
  JsonStep(const char* name) : key(name) {}
  JsonStep(std::string name) : key(std::move(name)) {}
  JsonStep(size_t place) : index(place) {}
  JsonStep(int place) : index(place) {}
  bool operator==(const JsonStep&) const = default;

  std::string key;
  std::optional<size_t> index;
};
using JsonPath = std::vector<JsonStep>;

// A JSON value as it was typed, with its spaces, comments and digits. It never changes: an edit makes another
// that shares all that the edit left alone. An array or object is split up only when something looks inside.
class JsonText {
 public:
  struct Entry;
  using Entries = SharedList<Entry>;

  // `valid` is one value that Json::parse accepts, with nothing before or after it.
  explicit JsonText(std::string valid);
  JsonText() : JsonText("null") {}
  // An array or object. `closing` is the space and comments before its last bracket.
  JsonText(char bracket, Entries entries, std::string closing);

  bool is_object() const { return first_letter() == '{'; }
  bool is_array() const { return first_letter() == '['; }
  char first_letter() const;
  // What a string says; nothing for another kind of value.
  std::optional<std::string> string() const;
  std::string text() const;

  // Empty for a number, string or literal.
  const Entries& entries() const;
  const std::string& closing() const;
  std::optional<size_t> index_of(const JsonStep& step) const;
  std::optional<size_t> index_of_id(ItemId id) const;
  // False if `words` is nowhere in the text. It splits nothing up, so it is quick over a long list.
  bool may_have(std::string_view words) const;
  // Null when there is no such value.
  const JsonText* find(const JsonPath& path) const;

  JsonText with_entry(size_t index, Entry entry) const;
  JsonText with_value(size_t index, JsonText value) const;
  // Whether they are copies of one value, which takes no time to tell.
  bool is(const JsonText& other) const { return node_ == other.node_; }
  // Whether their text is the same.
  bool operator==(const JsonText& other) const;

 private:
  struct Node;
  void write(std::string& out) const;

  std::shared_ptr<Node> node_;
};

struct JsonText::Entry {
  ItemId id = 0;
  std::string lead;   // space and comments before it
  std::string label;  // a member's key as typed, with the colon and space after it
  std::string key;
  JsonText value;
  std::string tail;  // space and comments before its comma
};

ItemId new_item_id();

// A whole file, or any text with one value in it: `lead` and `tail` hold what is around the value.
JsonText::Entry split_json(std::string_view valid);
bool has_comments(std::string_view valid);

}  // namespace grotto
