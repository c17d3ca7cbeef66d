#include "edit/paths.h"

#include <array>
#include <cctype>

#include "base/json.h"
#include "base/text.h"

namespace grotto {
namespace {

// Keys whose strings are words or names, even when one is spelled like a file.
constexpr std::array wordy_keys{"title", "description", "name",     "prefab", "material", "on",    "tags",
                                "path",  "text",        "creature", "hint",   "prompt",   "spline"};
constexpr std::array file_endings{".json", ".obj", ".png", ".jpg", ".jpeg", ".glsl", ".hdr", ".tga", ".bmp"};

// Spares the many objects of a large scene from being split up.
bool may_name_file(const std::string& text) {
  const auto starts_ending = [](char dot, unsigned char next) {
    return dot == '.' && std::isalpha(next) != 0;
  };
  return std::ranges::adjacent_find(text, starts_ending) != text.end() ||
         text.find("\"layers\"") != std::string::npos;
}

class Mover {
 public:
  Mover(const JsonText& root, const Move& move) : shapes_(root.find({"shapes"})), move_(move) {}

  JsonText moved(const JsonText& value, const std::string& key) const {
    if (const auto text = value.string()) return moved_string(value, *text, key);
    if (key != "layers" && !may_name_file(value.text())) return value;
    JsonText result = value;
    for (size_t i = 0; i < value.entries().size(); ++i) {
      const JsonText::Entry& entry = value.entries()[i];
      // Under these, a key is a name that the user chose.
      const bool named = key == "shapes" || key == "materials";
      result = result.with_value(i, moved(entry.value, value.is_array() ? key : named ? "" : entry.key));
    }
    return result;
  }

 private:
  JsonText moved_string(const JsonText& value, const std::string& text, const std::string& key) const {
    if (key != "layers" && !names_file(text, key)) return value;
    const Path file = absolute_path(Json::parse(value.text(), move_.from).path());
    if (const auto found = move_.replaced.find(file); found != move_.replaced.end())
      return JsonText(path_json(move_.to, found->second));
    const bool stays = Path(text).is_absolute() || text.starts_with("grotto:") ||
                       absolute_path(move_.to).parent_path() == absolute_path(move_.from).parent_path();
    return stays && !move_.all_paths ? value : JsonText(path_json(move_.to, file));
  }

  bool names_file(const std::string& text, const std::string& key) const {
    if (std::ranges::find(wordy_keys, key) != wordy_keys.end() || text.find("://") != std::string::npos ||
        (!key.empty() && shapes_ != nullptr && shapes_->index_of(text))) {
      return false;
    }
    const std::string ending = lower_case(Path(text).extension().native());
    std::error_code missing;
    return std::ranges::find(file_endings, ending) != file_endings.end() ||
           (!ending.empty() && is_regular_file(move_.from.parent_path() / text, missing));
  }

  const JsonText* shapes_;
  const Move& move_;
};

}  // namespace

Path absolute_path(const Path& path) { return std::filesystem::absolute(path).lexically_normal(); }

bool is_within(const Path& file, const Path& folder) {
  const Path relative = absolute_path(file).lexically_relative(absolute_path(folder));
  return !relative.empty() && *relative.begin() != "..";
}

std::string path_from(const Path& folder, const Path& file) {
  const Path home = absolute_path(home_folder());
  if (is_within(file, home) && !is_within(folder, home))
    return "grotto:" + absolute_path(file).lexically_relative(home).string();
  return absolute_path(file).lexically_relative(absolute_path(folder));
}

std::string path_json(const Path& holder, const Path& file) {
  return json_quote(path_from(absolute_path(holder).parent_path(), file));
}

JsonText with_paths_moved(const JsonText& value, const Move& move) {
  return Mover(value, move).moved(value, "");
}

}  // namespace grotto
