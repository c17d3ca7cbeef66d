#include "base/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace grotto {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string Place::describe(std::string_view cause) const {
  std::string text = file;
  if (line > 0) text += fmt::format(":{}", line);
  if (column > 0) text += fmt::format(":{}", column);
  if (!text.empty()) text += ": ";
  if (!json_path.empty()) text += json_path + ": ";
  return text.append(cause);
}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> valid) {
  name = name.substr(0, 200);
  std::string text = fmt::format(R"(unknown {} "{}")", kind, name);
  if (valid.empty()) return text;
  const std::string& nearest = *std::ranges::min_element(valid, {}, [&](const std::string& other) {
    return edit_distance(name, std::string_view(other).substr(0, 200));
  });
  if (edit_distance(name, nearest) > name.size() / 3 + 1 && valid.size() <= 24) {
    return fmt::format("{}; expected one of: {}", text, fmt::join(valid, ", "));
  }
  return fmt::format(R"({}; did you mean "{}"?)", text, nearest);
}

}  // namespace grotto
