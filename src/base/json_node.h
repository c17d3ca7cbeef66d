#pragma once

#include <deque>

#include "base/json.h"

namespace grotto {

struct Json::Node {
  Kind kind = Kind::Null;
  int line = 0;
  double number = 0;
  std::string key;
  std::string text;
  size_t index = 0;
  const Node* parent = nullptr;
  const Node* first_child = nullptr;
  const Node* next = nullptr;
};

struct Json::Document {
  Path file;
  Forms* forms = nullptr;
  std::deque<Node> nodes;

  Place place(const Node& node) const;
};

}  // namespace grotto
