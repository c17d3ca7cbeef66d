#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "base/json.h"

namespace grotto {

// Arithmetic over parameters, as manifests give sizes, counts and conditions: "resolution / 2".
class Expression {
 public:
  class Scope {
   public:
    virtual ~Scope() = default;
    // `item` is "" or, inside sum() and greatest(), "LIST.INDEX". Nothing for an unknown name.
    virtual std::optional<double> lookup(const std::string& name, const std::string& item) const = 0;
  };

  Expression() : Expression(0) {}
  explicit Expression(double constant);
  // A manifest's "values".
  using Named = std::map<std::string, Expression>;
  // A number, a boolean, or a string to parse. A name among `values` stands for that expression.
  explicit Expression(const Json& json, const Named& values = {});

  double evaluate(const Scope& scope) const;
  const Place& place() const { return place_; }

  struct Node;

 private:
  class Parser;

  std::shared_ptr<const Node> root_;
  size_t length_ = 0;  // in characters, with named values written out
  Place place_;
};

}  // namespace grotto
