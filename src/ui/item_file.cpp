#include "ui/item_file.h"

#include <fmt/format.h>

namespace grotto::ui {
namespace {

constexpr size_t longest_value = 90;

// What tracks and fired events are doing at this moment is not part of the item.
Value lasting_value(const Setting& setting) {
  const auto& by_user = setting.from(Source::User);
  if (by_user && setting.param().type != ParamType::Event) return *by_user;
  return setting.from(Source::Scene).value_or(setting.param().initial);
}

// A long curve or gradient gets a line for each key.
std::string tidy_json(const Param& field, const Value& value) {
  std::string whole = field.format(value);
  if (whole.size() <= longest_value || value.keys.empty()) return whole;
  std::vector<std::string> lines;
  for (const CurveKey& key : value.keys) {
    const std::string alone = field.format({.keys = {key}});
    lines.push_back(alone.substr(1, alone.size() - 2));
  }
  return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

}  // namespace

void save_item(const Path& file, const Settings& settings, const ParamList& list, const std::string& prefix) {
  std::vector<std::string> members;
  for (const Param& field : list.fields) {
    Value value = lasting_value(settings.at(prefix + field.name));
    if (field.format(value) == field.format(field.initial)) continue;
    if (field.type == ParamType::Texture && !value.text.empty()) {
      value.text = absolute(Path(value.text)).lexically_proximate(absolute(file).parent_path());
    }
    members.push_back(fmt::format("\n  {}: {}", json_quote(field.name), tidy_json(field, value)));
  }
  write_file(file, fmt::format("{{{}\n}}\n", fmt::join(members, ",")));
}

}  // namespace grotto::ui
