#include "edit/json_merge.h"

#include <functional>
#include <unordered_map>

#include "edit/json_edit.h"

namespace grotto {
namespace {

using Entry = JsonText::Entry;
using Entries = JsonText::Entries;

// An object, or an array of things. An array of numbers is one value, such as a position.
bool has_parts(const JsonText& value) {
  if (!value.is_array() || value.entries().empty()) return value.is_object() || value.is_array();
  const JsonText& first = value.entries()[0].value;
  return first.is_object() || first.is_array() || first.string();
}

bool alike(const JsonText& a, const JsonText& b) {
  return a.first_letter() == b.first_letter() && has_parts(a) && has_parts(b);
}

// Pairs each entry of a later version with the earlier entry that it was.
class Pairing {
 public:
  Pairing(const Entries& earlier, const Entries& later)
      : was(later.size()), earlier_(earlier), later_(later), taken_(earlier.size()) {}

  // Pairs those that are left and have the same sign, unless it is empty.
  void by(const std::function<std::string(const Entry&)>& sign_of) {
    std::unordered_map<std::string, std::vector<size_t>> waiting;
    for (size_t i = earlier_.size(); i-- > 0;) {
      if (!taken_[i]) waiting[sign_of(earlier_[i])].push_back(i);
    }
    waiting.erase("");
    for (size_t i = 0; i < later_.size(); ++i) {
      const auto found = was[i] ? waiting.end() : waiting.find(sign_of(later_[i]));
      if (found == waiting.end() || found->second.empty()) continue;
      pair(i, found->second.back());
      found->second.pop_back();
    }
  }

  // Pairs those that are left, come after the same neighbour and have the same sign.
  void by_place(const std::function<std::string(const Entry&)>& sign_of) {
    size_t next = 0;
    for (size_t i = 0; i < later_.size(); ++i) {
      if (!was[i] && next < earlier_.size() && !taken_[next] && sign_of(earlier_[next]) == sign_of(later_[i]))
        pair(i, next);
      if (const auto earlier = was[i]) next = *earlier + 1;
    }
  }

  std::vector<std::optional<size_t>> was;

 private:
  void pair(size_t later, size_t earlier) {
    was[later] = earlier;
    taken_[earlier] = true;
  }

  const Entries &earlier_, &later_;
  std::vector<bool> taken_;
};

std::string member_text(const Entry& entry, const char* key) {
  const JsonText* member = entry.value.find({key});
  return member != nullptr ? member->text() : "";
}

std::vector<std::optional<size_t>> pairs_of(const JsonText& earlier, const JsonText& later) {
  Pairing pairing(earlier.entries(), later.entries());
  if (later.is_object()) {
    pairing.by([](const Entry& entry) { return '.' + entry.key; });
    return pairing.was;
  }
  pairing.by([](const Entry& entry) { return entry.value.text(); });
  pairing.by([](const Entry& entry) { return member_text(entry, "name"); });
  pairing.by([](const Entry& entry) { return member_text(entry, "position"); });
  pairing.by_place(
      [](const Entry& entry) { return member_text(entry, "prefab") + member_text(entry, "shape"); });
  pairing.by_place([](const Entry& /*entry*/) { return ""; });
  return pairing.was;
}

std::string identity(const JsonText& container, const Entry& entry) {
  return container.is_object() ? entry.key : std::to_string(entry.id);
}

std::unordered_map<std::string, const JsonText*> by_identity(const JsonText& container) {
  std::unordered_map<std::string, const JsonText*> values;
  for (size_t i = 0; i < container.entries().size(); ++i)
    values[identity(container, container.entries()[i])] = &container.entries()[i].value;
  return values;
}

JsonText with_added(const JsonText& container, const Entry& entry) {
  const size_t end = container.entries().size();
  const JsonText grown = container.is_object() ? with_set(container, {entry.key}, entry.value)
                                               : with_inserted(container, {}, end, entry.value);
  Entry added = grown.entries()[end];
  added.id = entry.id;
  added.value = entry.value;
  return grown.with_entry(end, std::move(added));
}

}  // namespace

JsonText with_ids_of(const JsonText& earlier, const JsonText& later) {
  if (earlier == later) return earlier;
  if (!alike(earlier, later)) return later;
  const auto was = pairs_of(earlier, later);
  std::vector<Entry> entries;
  entries.reserve(was.size());
  for (size_t i = 0; i < was.size(); ++i) {
    Entry& entry = entries.emplace_back(later.entries()[i]);
    const auto index = was[i];
    if (!index) continue;
    entry.id = earlier.entries()[*index].id;
    entry.value = with_ids_of(earlier.entries()[*index].value, entry.value);
  }
  return {later.first_letter(), Entries(std::move(entries)), later.closing()};
}

JsonText merged(const JsonText& base, const JsonText& ours, const JsonText& theirs) {
  if (ours == base) return theirs;
  if (theirs == base || !alike(ours, theirs)) return ours;
  const auto in_base = by_identity(base);
  const auto in_ours = by_identity(ours);
  const auto in_theirs = by_identity(theirs);
  JsonText result = theirs;
  for (size_t i = theirs.entries().size(); i-- > 0;) {
    const Entry& entry = theirs.entries()[i];
    const auto was = in_base.find(identity(theirs, entry));
    if (const auto now = in_ours.find(identity(theirs, entry)); now != in_ours.end()) {
      result = result.with_value(
          i, merged(was != in_base.end() ? *was->second : JsonText(), *now->second, entry.value));
    } else if (was != in_base.end()) {
      result = with_removed(result, {theirs.is_object() ? JsonStep(entry.key) : JsonStep(i)});
    }
  }
  for (size_t i = 0; i < ours.entries().size(); ++i) {
    const Entry& entry = ours.entries()[i];
    const auto was = in_base.find(identity(ours, entry));
    const bool edited = was == in_base.end() || *was->second != entry.value;
    if (edited && !in_theirs.contains(identity(ours, entry))) result = with_added(result, entry);
  }
  return result;
}

}  // namespace grotto
