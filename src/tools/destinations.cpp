#include "tools/destinations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>

#include "assets/obj.h"
#include "base/output.h"
#include "edit/paths.h"
#include "scene/world.h"

namespace grotto {
namespace {

constexpr size_t max_nearby_files = 500;
// What it costs a word to be found inside another, and to be found in pieces.
constexpr size_t inside_cost = 100;
constexpr size_t spread_cost = 1000;

bool same_letter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

std::optional<size_t> word_cost(std::string_view word, std::string_view text, Spread spread) {
  if (const auto whole = std::search(text.begin(), text.end(), word.begin(), word.end(), same_letter);
      whole != text.end()) {
    const bool starts_word =
        whole == text.begin() || std::isalnum(static_cast<unsigned char>(whole[-1])) == 0;
    return (starts_word ? 0 : inside_cost) + (whole - text.begin());
  }
  if (spread == Spread::Refused) return {};
  auto at = text.begin();
  for (const char letter : word) {
    at = std::find_if(at, text.end(), [&](char other) { return same_letter(letter, other); });
    if (at++ == text.end()) return {};
  }
  return spread_cost + (at - text.begin());
}

std::set<Path> files_to_open(const Path& folder) {
  std::set<Path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
    const Path& file = entry.path();
    const bool fits = file.extension() == ".json" || file.extension() == ".jsonc" || is_obj_file(file);
    if (fits && !file.filename().string().starts_with('.')) files.insert(absolute_path(file));
    if (files.size() == max_nearby_files) break;
  }
  return files;
}

}  // namespace

std::vector<Path> RecentFiles::read() const {
  std::vector<Path> files;
  try {
    Inputs inputs;
    for (const Json& name : Json::load(list_, inputs).items()) {
      if (files.size() < max_recent_files && Stamp::of(name.string()) != Stamp{})
        files.emplace_back(name.string());
    }
  } catch (const Error&) {
    return files;
  }
  return files;
}

void RecentFiles::add(const Path& file) const {
  const Path newest = absolute_path(file);
  std::vector<std::string> names{json_quote(newest.string())};
  for (const Path& older : read()) {
    if (older != newest && names.size() < max_recent_files) names.push_back(json_quote(older.string()));
  }
  try {
    make_folder(list_.parent_path());
    write_file(list_, fmt::format("[\n  {}\n]\n", fmt::join(names, ",\n  ")));
  } catch (const Error&) {
    return;
  }
}

std::vector<Destination> list_destinations(const std::vector<Path>& recent, const Path& home,
                                           const Path& folder, const Library* library) {
  using enum Destination::Kind;
  std::vector<Destination> all;
  std::set<Path> listed(recent.begin(), recent.end());
  all.reserve(recent.size());
  for (const Path& file : recent) all.push_back({Recent, file.filename(), file.parent_path(), file});
  for (const SceneSummary& scene : list_scenes(home)) {
    all.push_back({Scene, scene.title, scene.name, scene.name});
    listed.insert(absolute_path(scene.file));
  }
  for (const Path& file : files_to_open(folder)) {
    if (!listed.contains(file)) all.push_back({Nearby, file.filename(), file.parent_path(), file});
  }
  if (library == nullptr) return all;
  for (const auto& [name, effect] : library->effects()) {
    if (!effect.pipeline) all.push_back({Demo, "demo:" + name, effect.summary, "demo:" + name});
  }
  return all;
}

std::optional<size_t> match_cost(std::string_view query, std::string_view text, Spread spread) {
  size_t total = 0;
  std::istringstream words{std::string(query)};
  for (std::string word; words >> word;) {
    const auto cost = word_cost(word, text, spread);
    if (!cost) return {};
    total += *cost;
  }
  return total;
}

}  // namespace grotto
