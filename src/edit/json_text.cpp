#include "edit/json_text.h"

#include <atomic>
#include <utility>

#include "base/json.h"

namespace grotto {
namespace {

// Finds the ends of things in text that is known to be valid.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  void skip(size_t letters) { at_ += letters; }

  std::string space() {
    const size_t start = at_;
    while (is_space(next()) || next() == '/') skip_token();
    return since(start);
  }

  std::string value() {
    const size_t start = at_;
    if (next() == '"') {
      skip_token();
    } else if (next() == '{' || next() == '[') {
      skip_brackets();
    } else {
      at_ = std::min(text_.find_first_of(",]} \t\r\n/", at_), text_.size());
    }
    return since(start);
  }

  bool finds_comment() {
    while (at_ < text_.size() && next() != '/') skip_token();
    return at_ < text_.size();
  }

 private:
  static bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  }
  std::string since(size_t start) const { return std::string(text_.substr(start, at_ - start)); }

  // A string, a comment or one letter.
  void skip_token() {
    const char first = text_[at_++];
    if (first == '"') {
      while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
      ++at_;
    } else if (first == '/' && next() == '*') {
      at_ = std::min(text_.find("*/", at_ + 1), text_.size()) + 2;
    } else if (first == '/') {
      at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
    }
  }

  void skip_brackets() {
    int depth = 0;
    do {
      const char letter = text_[at_];
      depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
      skip_token();
    } while (depth > 0 && at_ < text_.size());
  }

  std::string_view text_;
  size_t at_ = 0;
};

std::string unquoted(const std::string& quoted) {
  if (quoted.find('\\') != std::string::npos) return Json::parse(quoted, {}).string();
  return quoted.substr(1, quoted.size() - 2);
}

JsonText::Entry read_entry(Scanner& scanner, std::string lead, bool with_key) {
  JsonText::Entry entry{new_item_id(), std::move(lead)};
  if (with_key) {
    entry.label = scanner.value();
    entry.key = unquoted(entry.label);
    entry.label += scanner.space() + ':';
    scanner.skip(1);
    entry.label += scanner.space();
  }
  entry.value = JsonText(scanner.value());
  entry.tail = scanner.space();
  return entry;
}

}  // namespace

struct JsonText::Node {
  std::string text;  // only the opening bracket, once it is split
  std::optional<Entries> entries;
  std::string closing;

  void split() {
    Scanner scanner(text);
    scanner.skip(1);
    std::vector<Entry> found;
    closing = scanner.space();
    while (scanner.next() != '}' && scanner.next() != ']' && scanner.next() != '\0') {
      Entry& entry = found.emplace_back(read_entry(scanner, std::move(closing), text[0] == '{'));
      const bool more = scanner.next() == ',';
      if (more) scanner.skip(1);
      closing = more ? scanner.space() : std::exchange(entry.tail, {});
    }
    entries.emplace(std::move(found));
    text.resize(1);
    text.shrink_to_fit();
  }
};

JsonText::JsonText(std::string valid) : node_(std::make_shared<Node>(Node{std::move(valid)})) {}

JsonText::JsonText(char bracket, Entries entries, std::string closing)
    : node_(std::make_shared<Node>(Node{{bracket}, std::move(entries), std::move(closing)})) {}

char JsonText::first_letter() const { return node_->text[0]; }

std::optional<std::string> JsonText::string() const {
  return first_letter() == '"' ? std::optional(unquoted(node_->text)) : std::nullopt;
}

const JsonText::Entries& JsonText::entries() const {
  static const Entries none;
  if (!node_->entries && (is_object() || is_array())) node_->split();
  return node_->entries ? *node_->entries : none;
}

const std::string& JsonText::closing() const {
  entries();
  return node_->closing;
}

void JsonText::write(std::string& out) const {
  out += node_->text;
  if (!node_->entries) return;
  for (size_t i = 0; i < entries().size(); ++i) {
    const Entry& entry = entries()[i];
    out.append(i > 0 ? "," : "").append(entry.lead).append(entry.label);
    entry.value.write(out);
    out += entry.tail;
  }
  out.append(node_->closing).push_back(is_object() ? '}' : ']');
}

std::string JsonText::text() const {
  std::string out;
  write(out);
  return out;
}

std::optional<size_t> JsonText::index_of(const JsonStep& step) const {
  if (step.index ? !is_array() : !is_object()) return {};
  const size_t index =
      step.index ? *step.index : entries().find([&](const Entry& entry) { return entry.key == step.key; });
  return index < entries().size() ? std::optional(index) : std::nullopt;
}

std::optional<size_t> JsonText::index_of_id(ItemId id) const {
  const size_t index = entries().find([&](const Entry& entry) { return entry.id == id; });
  return index < entries().size() ? std::optional(index) : std::nullopt;
}

bool JsonText::may_have(std::string_view words) const {
  return node_->entries || node_->text.find(words) != std::string::npos;
}

const JsonText* JsonText::find(const JsonPath& path) const {
  const JsonText* value = this;
  for (const JsonStep& step : path) {
    const auto index = value->index_of(step);
    if (!index) return nullptr;
    value = &value->entries()[*index].value;
  }
  return value;
}

JsonText JsonText::with_entry(size_t index, Entry entry) const {
  Entries changed = entries();
  changed.replace(index, std::move(entry));
  return {first_letter(), std::move(changed), closing()};
}

JsonText JsonText::with_value(size_t index, JsonText value) const {
  Entry entry = entries()[index];
  if (value.is(entry.value)) return *this;
  entry.value = std::move(value);
  return with_entry(index, std::move(entry));
}

bool JsonText::operator==(const JsonText& other) const {
  if (is(other)) return true;
  if (!node_->entries || !other.node_->entries) return text() == other.text();
  if (first_letter() != other.first_letter() || closing() != other.closing() ||
      entries().size() != other.entries().size()) {
    return false;
  }
  const auto same_at = [&](size_t i) {
    const Entry& ours = entries()[i];
    const Entry& theirs = other.entries()[i];
    return ours.lead == theirs.lead && ours.label == theirs.label && ours.tail == theirs.tail &&
           ours.value == theirs.value;
  };
  const std::vector<size_t> unshared = entries().unshared_with(other.entries());
  if (!std::ranges::all_of(unshared, same_at)) return false;
  return unshared == other.entries().unshared_with(entries()) || text() == other.text();
}

ItemId new_item_id() {
  static std::atomic<ItemId> last;
  return ++last;
}

JsonText::Entry split_json(std::string_view valid) {
  const std::string mark = valid.starts_with("\xEF\xBB\xBF") ? "\xEF\xBB\xBF" : "";
  Scanner scanner(valid.substr(mark.size()));
  std::string lead = mark + scanner.space();
  return read_entry(scanner, std::move(lead), false);
}

bool has_comments(std::string_view valid) { return Scanner(valid).finds_comment(); }

}  // namespace grotto
