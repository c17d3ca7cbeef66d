#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_set>
#include <utility>

#include "base/json_node.h"

namespace grotto {
namespace {

// Hands the parser its characters while counting lines, which its events do not report.
struct LineCountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  int* line;
  int* newlines;

  const char& operator*() const { return *at; }
  LineCountingIterator& operator++() {
    // The parser reads one character past a number, so a line begins only with its first character.
    *line = *newlines + 1;
    *newlines += *at++ == '\n' ? 1 : 0;
    return *this;
  }
  bool operator==(const LineCountingIterator& other) const { return at == other.at; }
};

class Builder : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(Json::Document& document, std::string_view text) : document_(document), text_(text) {}

  void run() {
    nlohmann::json::sax_parse(LineCountingIterator{text_.begin(), &line_, &newlines_},
                              LineCountingIterator{text_.end(), &line_, &newlines_}, this,
                              nlohmann::json::input_format_t::json, true, true);
  }

  bool null() override { return add(Json::Kind::Null) != nullptr; }
  bool boolean(bool value) override { return add(Json::Kind::Bool, value ? 1 : 0) != nullptr; }
  bool number_integer(number_integer_t value) override { return number(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return number(static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return number(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool string(string_t& value) override {
    add(Json::Kind::String)->text = std::move(value);
    return true;
  }
  bool key(string_t& name) override {
    key_ = name;
    if (open_.back().keys.insert(name).second) return true;
    throw Error(document_.place(*add(Json::Kind::Null)), fmt::format(R"(the key "{}" appears twice)", name));
  }
  bool start_object(size_t /*size*/) override { return open(Json::Kind::Object); }
  bool start_array(size_t /*size*/) override { return open(Json::Kind::Array); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool parse_error(size_t position, const std::string& token,
                   const nlohmann::json::exception& error) override {
    constexpr int number_overflow = 406;
    if (error.id == number_overflow) {
      throw Error(document_.place(*add(Json::Kind::Null)),
                  fmt::format("expected a number, found {}, which is too large", token.substr(0, 60)));
    }
    const std::string_view read = text_.substr(0, position);
    const size_t line_start = read.substr(0, read.size() - 1).rfind('\n') + 1;
    throw Error({document_.file, line_, static_cast<int>(read.size() - line_start)},
                cause_of(error.what(), read));
  }

 private:
  struct Open {
    Json::Node* node;
    Json::Node* last_child = nullptr;
    std::unordered_set<std::string> keys;
  };

  // The library's message without its preamble, or a plainer one for a common slip.
  std::string cause_of(std::string cause, std::string_view read) const {
    const size_t detail = cause.find(" - ");
    cause.erase(0, detail != std::string::npos ? detail + 3 : cause.find("] ") + 2);
    const bool in_array = !open_.empty() && open_.back().node->kind == Json::Kind::Array;
    if (cause.starts_with(in_array ? "unexpected ']'" : "unexpected '}'; expected string"))
      return "remove the comma before this bracket";
    if (cause.starts_with("unexpected end") && !open_.empty())
      return fmt::format("{}; the bracket on line {} is never closed", cause, open_.back().node->line);
    if (cause.starts_with("invalid literal") && static_cast<unsigned char>(read.back()) > 127)
      return "a character that JSON allows only in strings, such as a curly quote or a no-break space; is "
             "the file UTF-8?";
    if (cause.starts_with("invalid literal"))
      cause.replace(0, cause.find(';'), "expected a number, a string in double quotes, true or false");
    if (cause.find("after backslash") != std::string::npos)
      return R"(this backslash is no escape; separate folders with "/")";
    if (cause.find("ill-formed UTF-8") != std::string::npos)
      return "this is not UTF-8; save the file as UTF-8";
    return cause.substr(0, 300);
  }

  bool number(double value) { return add(Json::Kind::Number, value) != nullptr; }

  Json::Node* add(Json::Kind kind, double value = 0) {
    Json::Node& node = document_.nodes.emplace_back(Json::Node{kind, line_, value, std::exchange(key_, {})});
    if (!open_.empty()) {
      Open& parent = open_.back();
      node.parent = parent.node;
      node.index = parent.last_child != nullptr ? parent.last_child->index + 1 : 0;
      (parent.last_child != nullptr ? parent.last_child->next : parent.node->first_child) = &node;
      parent.last_child = &node;
    }
    return &node;
  }

  bool open(Json::Kind kind) {
    if (open_.size() >= max_json_depth) {
      throw Error({document_.file, line_}, fmt::format("nested more than {} levels deep", max_json_depth));
    }
    open_.push_back({add(kind)});
    return true;
  }

  Json::Document& document_;
  std::string_view text_;
  std::vector<Open> open_;
  std::string key_;
  int line_ = 1;
  int newlines_ = 0;
};

}  // namespace

Json Json::parse(std::string_view text, const Path& file, Forms* forms) {
  // Every value but the first follows one of these marks, so too many are found before any takes memory.
  const size_t marks =
      std::ranges::count_if(text, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; });
  if (marks >= max_json_values)
    throw Error({file}, fmt::format("over the limit of {} values", max_json_values));
  // The library would take it for the end, and what follows it would be lost on saving.
  if (const size_t zero = text.find('\0'); zero != std::string_view::npos) {
    const auto line = static_cast<int>(std::ranges::count(text.substr(0, zero), '\n')) + 1;
    throw Error({file, line}, "a zero byte: the file is damaged, or is not saved as UTF-8");
  }
  auto document = std::make_shared<Document>();
  document->file = file;
  document->forms = forms;
  Builder(*document, text).run();
  return {document, &document->nodes.front()};
}

std::string json_quote(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace grotto
