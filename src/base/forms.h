#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/json.h"

namespace grotto {

// One kind of JSON object, such as a light, as its reader declared it.
struct Form {
  struct Entry {
    std::string name, doc, type;  // as in Key
    Range range;
    std::vector<std::string> choices;
    std::string initial;  // as JSON, if known
    int times_required = 0;
  };

  std::vector<Entry> keys;
  std::vector<std::string> choices;  // if any, the form is one of these strings and not an object
  int times_read = 0;

  bool requires_key(const Entry& key) const { return times_read > 0 && key.times_required >= times_read; }
};

// Where the keys depend on a "type", each type is a form of its own, named "FORM.TYPE".
using FormsByName = std::map<std::string, Form>;

// Collects the keys that readers ask for, whether or not the file has them. JSON Schemas are written from
// this, so a key is declared only where it is read. Set Inputs::forms to collect from a load.
class Forms {
 public:
  void note_reading(const std::string& form);
  // A key keeps its first description and type.
  void note_key(const std::string& form, const Key& key, const std::vector<std::string>& choices);
  void note_required(const std::string& form, std::string_view key);

  const FormsByName& all() const { return forms_; }

 private:
  std::mutex mutex_;
  FormsByName forms_;
};

}  // namespace grotto
