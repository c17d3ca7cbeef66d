#include "edit/json_edit.h"

#include <fmt/core.h>

#include <cstdlib>
#include <functional>
#include <span>

#include "base/json.h"

namespace grotto {
namespace {

using Entry = JsonText::Entry;
constexpr size_t line_width = 120;

bool is_container(const JsonText& value) { return value.is_object() || value.is_array(); }
bool has_comment(const std::string& space) { return space.find('/') != std::string::npos; }

// From the last line end on; empty if there is none.
std::string last_line(const std::string& space) {
  const size_t end = space.find_last_of("\r\n");
  if (end == std::string::npos) return {};
  const size_t start = end > 0 && space.compare(end - 1, 2, "\r\n") == 0 ? end - 1 : end;
  return space.substr(start, space.find_first_not_of(" \t", end + 1) - start);
}

std::string without_last_line(const std::string& space) {
  return space.substr(0, space.find_last_not_of(" \t\r\n") + 1);
}

// How a file breaks and indents its lines, at one of its values.
struct Layout {
  std::string line = "\n";  // a line end, and the indent of the line that the value starts on
  std::string step = "  ";

  static Layout of(const JsonText& root) {
    const std::string first = root.entries().empty() ? "" : last_line(root.entries()[0].lead);
    if (first.empty()) return {};
    const size_t indent = first.find_last_of("\r\n") + 1;
    return {first.substr(0, indent), indent < first.size() ? first.substr(indent) : "  "};
  }

  Layout deeper() const { return {line + step, step}; }

  Layout at(const JsonText& container, size_t index) const {
    for (size_t i = index + 1; i-- > 0;) {
      if (auto own = last_line(container.entries()[i].lead); !own.empty()) return {std::move(own), step};
    }
    return *this;
  }
};

// Each entry after `lead`, or with none, all on one line.
JsonText spread(const JsonText& value, const std::string& lead, const std::string& closing,
                const std::function<JsonText(const Entry&)>& lay_out) {
  std::vector<Entry> entries;
  entries.reserve(value.entries().size());
  for (size_t i = 0; i < value.entries().size(); ++i) {
    const Entry& entry = value.entries()[i];
    entries.push_back({new_item_id(), lead.empty() && i > 0 ? " " : lead,
                       value.is_object() ? json_quote(entry.key) + ": " : "", entry.key, lay_out(entry)});
  }
  return {value.first_letter(), JsonText::Entries(std::move(entries)), closing};
}

JsonText on_one_line(const JsonText& value) {
  if (!is_container(value)) return value;
  return spread(value, "", "", [](const Entry& entry) { return on_one_line(entry.value); });
}

JsonText laid_out(const JsonText& value, const Layout& layout, size_t label_width = 0) {
  if (!is_container(value) || has_comments(value.text())) return value;
  JsonText line = on_one_line(value);
  if (layout.line.size() + label_width + line.text().size() <= line_width) return line;
  const Layout inner = layout.deeper();
  return spread(value, inner.line, layout.line,
                [&](const Entry& entry) { return laid_out(entry.value, inner, entry.key.size() + 4); });
}

// Whether a new entry gets a line of its own: where its neighbours have, and in any list of objects.
bool starts_line(const JsonText& container, const JsonText& value, const Layout& layout) {
  const auto& entries = container.entries();
  if (container.is_array() && value.is_object()) return true;
  if (entries.empty()) return container.is_object() && layout.line.back() == '\n';
  return !last_line(entries[0].lead).empty();
}

JsonText inserted(const JsonText& container, size_t index, const std::string& key, const JsonText& value,
                  const Layout& layout) {
  JsonText::Entries entries = container.entries();
  std::string closing = container.closing();
  const bool own_line = starts_line(container, value, layout);
  Layout inner = entries.empty() ? layout : layout.at(container, std::max<size_t>(index, 1) - 1);
  if (own_line && inner.line == layout.line) inner = layout.deeper();
  Entry entry{new_item_id(),
              own_line    ? inner.line
              : index > 0 ? " "
                          : "",
              container.is_object() ? json_quote(key) + ": " : "", key,
              laid_out(value, inner, key.size() + 4)};
  if (index == entries.size() && has_comment(closing)) {
    // A comment at the end belongs to the entry before.
    entry.lead = without_last_line(closing) + inner.line;
    closing = last_line(closing);
  } else if (entries.empty()) {
    closing = own_line ? layout.line : "";
  } else if (index < entries.size()) {
    Entry next = entries[index];
    if (const size_t end = next.lead.find_first_of("\r\n");
        end != std::string::npos && has_comment(next.lead.substr(0, end)) && next.lead.find("/*") > end) {
      entry.lead = next.lead.substr(0, end) + inner.line;
      next.lead.erase(0, end);
    }
    if (next.lead.empty() && index == 0) next.lead = " ";
    entries.replace(index, std::move(next));
  }
  entries.insert(index, std::move(entry));
  return {container.first_letter(), std::move(entries), std::move(closing)};
}

// The comments of `space`, made safe to put before `after`.
std::string comments_before(const std::string& space, const std::string& after) {
  if (!has_comment(space)) return after;
  const bool breaks = after.starts_with('\n') || after.starts_with('\r');
  return (breaks ? without_last_line(space) : space) + after;
}

JsonText removed(const JsonText& container, size_t index) {
  JsonText::Entries entries = container.entries();
  const Entry gone = entries[index];
  const std::string space = gone.lead + gone.tail;
  std::string closing = container.closing();
  entries.erase(index);
  if (index == entries.size()) {
    closing = comments_before(space, closing);
    if (entries.empty() && !has_comment(closing)) closing.clear();
  } else {
    Entry next = entries[index];
    const bool takes_its_place = !has_comment(next.lead) && (index == 0 || last_line(next.lead).empty());
    next.lead = takes_its_place && !has_comment(space) ? gone.lead : comments_before(space, next.lead);
    entries.replace(index, std::move(next));
  }
  return {container.first_letter(), std::move(entries), std::move(closing)};
}

bool same_scalar(const JsonText& a, const JsonText& b) {
  const auto is_number = [](char letter) { return letter == '-' || (letter >= '0' && letter <= '9'); };
  if (is_number(a.first_letter()) && is_number(b.first_letter()))
    return Json::parse(a.text(), {}).dump() == Json::parse(b.text(), {}).dump();
  return a == b || (a.string() && a.string() == b.string());
}

JsonText updated(const JsonText& old, const JsonText& wanted, const Layout& layout);

JsonText updated_object(JsonText object, const JsonText& wanted, const Layout& layout) {
  for (size_t i = object.entries().size(); i-- > 0;) {
    if (!wanted.index_of(object.entries()[i].key)) object = removed(object, i);
  }
  for (size_t i = 0; i < wanted.entries().size(); ++i) {
    const Entry& entry = wanted.entries()[i];
    const auto at = object.index_of(entry.key);
    object =
        at ? object.with_value(*at, updated(object.entries()[*at].value, entry.value, layout.at(object, *at)))
           : inserted(object, object.entries().size(), entry.key, entry.value, layout);
  }
  return object;
}

// Items that the two end with in common stay, so that a removal from the middle takes the right text away.
JsonText updated_array(JsonText array, const JsonText& wanted, const Layout& layout) {
  const auto& items = wanted.entries();
  size_t end = array.entries().size();
  size_t wanted_end = items.size();
  const auto same = [&](const JsonText& old, const JsonText& item) {
    return updated(old, item, layout).is(old);
  };
  while (end != wanted_end && end > 0 && wanted_end > 0 &&
         same(array.entries()[end - 1].value, items[wanted_end - 1].value)) {
    --end;
    --wanted_end;
  }
  for (; end > wanted_end; --end) array = removed(array, end - 1);
  for (size_t i = 0; i < wanted_end; ++i) {
    array = i < end
                ? array.with_value(i, updated(array.entries()[i].value, items[i].value, layout.at(array, i)))
                : inserted(array, i, "", items[i].value, layout);
  }
  return array;
}

JsonText updated(const JsonText& old, const JsonText& wanted, const Layout& layout) {
  if (old.is(wanted)) return old;
  if (old.is_object() && wanted.is_object()) return updated_object(old, wanted, layout);
  if (old.is_array() && wanted.is_array()) return updated_array(old, wanted, layout);
  return !is_container(old) && same_scalar(old, wanted) ? old : laid_out(wanted, layout);
}

using Change = std::function<JsonText(const JsonText& value, const Layout& layout)>;

// Changes the value at the end of `path`. An absent member is made as `absent` first.
JsonText changed(const JsonText& value, std::span<const JsonStep> path, const Layout& layout,
                 const JsonText& absent, const Change& change) {
  if (path.empty()) return change(value, layout);
  const JsonStep& step = path.front();
  auto index = value.index_of(step);
  JsonText container = value;
  if (!index) {
    if (step.index) throw Error(fmt::format("there is no item {} to edit", *step.index));
    if (!value.is_object()) throw Error(fmt::format(R"(only an object can have the key "{}")", step.key));
    index = value.entries().size();
    container = inserted(value, *index, step.key, path.size() > 1 ? JsonText("{}") : absent, layout);
  }
  return container.with_value(*index, changed(container.entries()[*index].value, path.subspan(1),
                                              layout.at(container, *index), absent, change));
}

}  // namespace

JsonText with_set(const JsonText& root, const JsonPath& path, const JsonText& value) {
  return changed(root, path, Layout::of(root), JsonText(),
                 [&](const JsonText& old, const Layout& layout) { return updated(old, value, layout); });
}

JsonText with_inserted(const JsonText& root, const JsonPath& list, size_t index, const JsonText& value) {
  return changed(root, list, Layout::of(root), JsonText("[]"),
                 [&](const JsonText& old, const Layout& layout) {
                   // Many lists may be given as their one item.
                   const JsonText array = old.is_array() ? old : JsonText("[" + old.text() + "]");
                   return inserted(array, std::min(index, array.entries().size()), "", value, layout);
                 });
}

JsonText with_removed(const JsonText& root, const JsonPath& path) {
  if (path.empty() || root.find(path) == nullptr) return root;
  return changed(root, std::span(path).first(path.size() - 1), {}, JsonText(),
                 [&](const JsonText& container, const Layout& /*layout*/) {
                   return removed(container, container.index_of(path.back()).value_or(0));
                 });
}

JsonText tidied(const JsonText& value) { return laid_out(value, {}); }

std::string one_key_to_a_line(const JsonText& value) {
  if (!is_container(value)) return value.text();
  return spread(value, "\n  ", "\n",
                [](const Entry& entry) { return laid_out(entry.value, {"\n  "}, line_width / 2); })
      .text();
}

JsonText parse_json_text(std::string_view text, const std::string& origin) {
  Json::parse(text, origin);
  return split_json(text).value;
}

std::string json_number(double value) {
  const double rounded = std::round(value * 1e4) / 1e4;
  return fmt::format("{}", static_cast<float>(rounded == 0 ? 0 : rounded));
}

std::string json_vector(vec3 value) {
  return fmt::format("[{}, {}, {}]", json_number(value.x), json_number(value.y), json_number(value.z));
}

}  // namespace grotto
