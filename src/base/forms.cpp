#include "base/forms.h"

#include <algorithm>

namespace grotto {

void Forms::note_reading(const std::string& form) {
  const std::scoped_lock lock(mutex_);
  ++forms_[form].times_read;
}

void Forms::note_key(const std::string& form, const Key& key, const std::vector<std::string>& choices) {
  const std::scoped_lock lock(mutex_);
  auto& keys = forms_[form].keys;
  if (std::ranges::count(keys, key.name, &Form::Entry::name) > 0) return;
  keys.push_back({std::string(key.name), std::string(key.doc), std::string(key.type), key.range, choices});
}

void Forms::note_required(const std::string& form, std::string_view key) {
  const std::scoped_lock lock(mutex_);
  ++std::ranges::find(forms_[form].keys, key, &Form::Entry::name)->times_required;
}

}  // namespace grotto
