#include "effect/expression.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>

namespace grotto {

// A number, a name, or an operator or function with its arguments.
struct Expression::Node {
  std::string name;
  double number = 0;
  std::vector<Node> arguments;
};

namespace {

using Node = Expression::Node;
using Numbers = const std::array<double, 3>&;

struct Function {
  size_t arity;
  double (*apply)(Numbers);
};

constexpr double truth(bool value) { return value ? 1 : 0; }

const std::map<std::string, Function, std::less<>> functions{
    {"||", {2, [](Numbers n) { return truth(n[0] != 0 || n[1] != 0); }}},
    {"&&", {2, [](Numbers n) { return truth(n[0] != 0 && n[1] != 0); }}},
    {"==", {2, [](Numbers n) { return truth(n[0] == n[1]); }}},
    {"!=", {2, [](Numbers n) { return truth(n[0] != n[1]); }}},
    {"<=", {2, [](Numbers n) { return truth(n[0] <= n[1]); }}},
    {">=", {2, [](Numbers n) { return truth(n[0] >= n[1]); }}},
    {"<", {2, [](Numbers n) { return truth(n[0] < n[1]); }}},
    {">", {2, [](Numbers n) { return truth(n[0] > n[1]); }}},
    {"+", {2, [](Numbers n) { return n[0] + n[1]; }}},
    {"-", {2, [](Numbers n) { return n[0] - n[1]; }}},
    {"*", {2, [](Numbers n) { return n[0] * n[1]; }}},
    {"/", {2, [](Numbers n) { return n[0] / n[1]; }}},
    {"min", {2, [](Numbers n) { return std::min(n[0], n[1]); }}},
    {"max", {2, [](Numbers n) { return std::max(n[0], n[1]); }}},
    {"pow", {2, [](Numbers n) { return std::pow(n[0], n[1]); }}},
    {"ceil", {1, [](Numbers n) { return std::ceil(n[0]); }}},
    {"floor", {1, [](Numbers n) { return std::floor(n[0]); }}},
    {"sqrt", {1, [](Numbers n) { return std::sqrt(n[0]); }}},
    {"log2", {1, [](Numbers n) { return std::log2(n[0]); }}},
    {"if", {3, [](Numbers n) { return n[0] != 0 ? n[1] : n[2]; }}},
    // These three read the scope, so `evaluate` works them out.
    {"by_quality", {3, nullptr}},
    {"sum", {2, nullptr}},
    {"greatest", {2, nullptr}},
};

// Loosest first.
const std::vector<std::vector<std::string>> operators{
    {"||"}, {"&&"}, {"==", "!=", "<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/"}};

struct Evaluator {
  const Expression::Scope& scope;
  const Place& place;
  // What sum() and greatest() came to, since one inside another is the same for each item.
  mutable std::map<const Node*, double> totals;

  double lookup(const std::string& name, const std::string& item) const {
    if (const auto value = scope.lookup(name, item)) return *value;
    throw Error(place, fmt::format(R"(unknown name "{}" in the expression)", name));
  }

  double operator()(const Node& node, const std::string& item) const {
    if (node.arguments.empty()) return node.name.empty() ? node.number : lookup(node.name, item);
    if (node.name == "by_quality")
      return (*this)(node.arguments[static_cast<size_t>(lookup("quality", ""))], item);
    if (node.name == "sum" || node.name == "greatest") return over_list(node);
    std::array<double, 3> numbers{};
    for (size_t i = 0; i < node.arguments.size(); ++i) numbers[i] = (*this)(node.arguments[i], item);
    return functions.find(node.name)->second.apply(numbers);
  }

  double over_list(const Node& node) const {
    if (const auto known = totals.find(&node); known != totals.end()) return known->second;
    const std::string& list = node.arguments[0].name;
    const auto count = static_cast<int>(lookup(list + "_count", ""));
    double total = 0;
    for (int i = 0; i < count; ++i) {
      const double value = (*this)(node.arguments[1], fmt::format("{}.{}", list, i));
      total = node.name == "sum" ? total + value : std::max(total, value);
    }
    return totals[&node] = total;
  }
};

}  // namespace

class Expression::Parser {
 public:
  Parser(const Json& json, const Named& values) : json_(json), values_(values), rest_(json.string()) {
    grow(rest_.size());
  }

  size_t length() const { return length_; }

  Node parse() {
    Node node = binary(0);
    if (!rest_.empty()) fail("an operator");
    return node;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    json_.fail(fmt::format(R"(expected {} at "{}" in "{}")", expected, rest_, json_.string()));
  }

  void grow(size_t characters) {
    length_ += characters;
    if (length_ > 1000)
      json_.fail("an expression has at most 1000 characters, counting the values that it names");
  }

  bool accept(std::string_view text) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  Node binary(size_t level) {
    if (level == operators.size()) return operand();
    Node left = binary(level + 1);
    while (true) {
      const auto found =
          std::ranges::find_if(operators[level], [&](const std::string& text) { return accept(text); });
      if (found == operators[level].end()) return left;
      left = {*found, 0, {left, binary(level + 1)}};
    }
  }

  Node operand() {
    if (accept("-")) return {"-", 0, {{}, operand()}};
    if (accept("!")) return {"==", 0, {{}, operand()}};
    if (accept("(")) {
      Node inner = binary(0);
      if (!accept(")")) fail("a closing parenthesis");
      return inner;
    }
    Node node;
    if (!rest_.empty() && std::isalpha(static_cast<unsigned char>(rest_[0])) != 0) {
      const auto* end = std::ranges::find_if(
          rest_, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; });
      node.name.assign(rest_.begin(), end);
      rest_.remove_prefix(node.name.size());
      if (accept("(")) read_arguments(node);
      const auto named = values_.find(node.name);
      if (named == values_.end() || !node.arguments.empty()) return node;
      grow(named->second.length_);
      return *named->second.root_;
    }
    const auto [end, failure] = std::from_chars(rest_.begin(), rest_.end(), node.number);
    if (failure != std::errc()) fail("a number or a name");
    rest_ = {end, rest_.end()};
    return node;
  }

  void read_arguments(Node& call) {
    const auto function = functions.find(call.name);
    if (function == functions.end()) json_.fail(fmt::format(R"(unknown function "{}")", call.name));
    do {
      call.arguments.push_back(binary(0));
    } while (accept(","));
    if (!accept(")")) fail("a closing parenthesis");
    if (call.arguments.size() != function->second.arity) {
      json_.fail(fmt::format("{}() takes {} arguments", call.name, function->second.arity));
    }
  }

  const Json& json_;
  const Named& values_;
  std::string_view rest_;
  size_t length_ = 0;
};

Expression::Expression(double constant) : root_(std::make_shared<Node>(Node{"", constant})) {}

Expression::Expression(const Json& json, const Named& values) : place_(json.place()) {
  if (json.is(Json::Kind::String)) {
    Parser parser(json, values);
    root_ = std::make_shared<Node>(parser.parse());
    length_ = parser.length();
  } else {
    root_ =
        std::make_shared<Node>(Node{"", json.is(Json::Kind::Bool) ? truth(json.boolean()) : json.number()});
  }
}

double Expression::evaluate(const Scope& scope) const {
  const double value = Evaluator{scope, place_}(*root_, "");
  if (!std::isfinite(value)) throw Error(place_, "the expression does not give a finite number");
  return value;
}

}  // namespace grotto
