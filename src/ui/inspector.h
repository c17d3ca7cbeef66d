#pragma once

#include "app/session.h"

namespace grotto::ui {

// The fields of one object, light or scatter rule, the materials that it is drawn with, and its JSON.
class Inspector {
 public:
  void draw(Session& session, const Address& item);

 private:
  void json_box(Session& session, const Address& item);

  std::string name_, json_;  // as the user is typing them
  std::string json_error_;
  JsonText json_source_;
};

}  // namespace grotto::ui
