#include "edit/document.h"

#include "edit/json_edit.h"
#include "edit/json_merge.h"

namespace grotto {

Address Address::operator/(JsonStep step) const {
  Address inner = *this;
  inner.path.push_back(std::move(step));
  return inner;
}

std::string whole_text(const JsonText::Entry& around, const JsonText& root) {
  return around.lead + root.text() + around.tail;
}

Json Document::load(const Path& file, Inputs& inputs) {
  return take_in(file, inputs.bytes(file, max_source_bytes));
}

Json Document::made(const std::string& text, const Path& name) {
  Json json = take_in(name, tidied(split_json(text).value).text() + '\n');
  files_[0].on_disk = false;
  return json;
}

Json Document::take_in(const Path& path, const std::string& bytes) {
  const auto parse = [&](const std::string& typed) { return Json::parse(plain_text(typed), path); };
  const auto index = find_file(path);
  if (index && bytes == whole_text(files_[*index].stored, files_[*index].stored.value))
    return parse(text(*index));
  Json json = parse(bytes);  // a half-typed file changes nothing
  JsonText::Entry stored = split_json(bytes);
  if (!index) {
    files_.push_back({.path = path, .stored = stored, .root = stored.value});
    return json;
  }
  File& changed = files_[*index];
  changed.changed_under_edits = modified(*index) || edited_elsewhere;
  changed.saved_here = false;
  const JsonText base = changed.stored.value;
  const JsonText theirs = stored.value = with_ids_of(base, stored.value);
  changed.stored = std::move(stored);
  rewrite(*index, [base, theirs](const JsonText& ours) { return merged(base, ours, theirs); });
  return modified(*index) ? parse(text(*index)) : json;
}

void Document::use(const std::vector<Path>& files_in_order) {
  order_.clear();
  for (const Path& path : files_in_order) {
    if (const auto index = find_file(path)) order_.push_back(*index);
  }
}

std::optional<size_t> Document::find_file(const Path& path) const {
  auto found = std::ranges::find(files_, path, &File::path);
  if (found == files_.end())
    found = std::ranges::find(files_, real_path(path), [](const File& one) { return real_path(one.path); });
  return found == files_.end() ? std::nullopt : std::optional<size_t>(found - files_.begin());
}

std::string Document::text(size_t file) const {
  return whole_text(files_.at(file).stored, files_[file].root);
}
bool Document::modified(size_t file) const { return files_.at(file).root != files_[file].stored.value; }

std::vector<size_t> Document::modified_files() const {
  std::vector<size_t> indices;
  for (size_t i = 0; i < files_.size(); ++i) {
    if (modified(i)) indices.push_back(i);
  }
  return indices;
}

std::optional<Json> Document::read(const Address& address) const {
  const JsonText* value = find(address);
  if (value == nullptr) return {};
  return Json::parse(value->text(), file(address.file).path);
}

size_t Document::count(const Address& list) const {
  const JsonText* value = find(list);
  return value == nullptr ? 0 : value->is_array() ? value->entries().size() : 1;
}

ItemId Document::id_of(const Address& item) const {
  if (item.path.empty()) return 0;
  const JsonText* parent = find({item.file, {item.path.begin(), item.path.end() - 1}});
  const auto index = parent != nullptr ? parent->index_of(item.path.back()) : std::nullopt;
  return index ? parent->entries()[*index].id : 0;
}

std::optional<Address> Document::locate(const JsonPath& list, ItemId id) const {
  for (const size_t index : order_) {
    const JsonText* items = find({index, list});
    if (const auto at = items != nullptr ? items->index_of_id(id) : std::nullopt)
      return Address{index, list} / (items->is_array() ? JsonStep(*at) : items->entries()[*at].key);
  }
  return {};
}

std::optional<Address> Document::nth(const JsonPath& list, size_t index) const {
  for (const size_t one : order_) {
    const Address items{one, list};
    if (index < count(items)) return find(items)->is_array() ? items / index : items;
    index -= count(items);
  }
  return {};
}

std::optional<Address> Document::defined(const JsonPath& path) const {
  for (size_t i = order_.size(); i-- > 0;) {
    if (find({order_[i], path}) != nullptr) return Address{order_[i], path};
  }
  return {};
}

void Document::set_root(size_t file, JsonText root) {
  if (files_.at(file).root.is(root)) return;
  files_[file].root = std::move(root);
  ++revision_;
}

Document::Snapshot Document::snapshot() const {
  Snapshot versions;
  for (const File& one : files_) versions.push_back({one.root, one.rewrites});
  return versions;
}

Document::Version Document::caught_up(size_t file, Version version) const {
  const File& one = files_[file];
  for (; version.rewrites < one.rewrites; ++version.rewrites)
    version.root = one.recent[one.recent.size() - (one.rewrites - version.rewrites)](version.root);
  return version;
}

void Document::restore(const Snapshot& snapshot) {
  for (size_t i = 0; i < snapshot.size(); ++i) set_root(i, caught_up(i, snapshot[i]).root);
}

void Document::rewrite(size_t file, Rewrite change) {
  set_root(file, change(files_.at(file).root));
  files_[file].recent.push_back(std::move(change));
  ++files_[file].rewrites;
  ++revision_;
}

void Document::forget_rewrites(const std::vector<Snapshot*>& snapshots) {
  for (Snapshot* snapshot : snapshots) {
    for (size_t i = 0; i < snapshot->size(); ++i) (*snapshot)[i] = caught_up(i, (*snapshot)[i]);
  }
  for (File& one : files_) one.recent.clear();
}

size_t Document::rewrites_kept() const {
  size_t kept = 0;
  for (const File& one : files_) kept += one.recent.size();
  return kept;
}

void Document::mark_saved(size_t file, const Path& path) {
  File& saved = files_.at(file);
  saved.path = path;
  saved.stored.value = saved.root;
  saved.on_disk = saved.saved_here = true;
  saved.changed_under_edits = false;
  ++revision_;
}

}  // namespace grotto
