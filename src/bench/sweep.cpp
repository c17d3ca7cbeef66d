#include "bench/sweep.h"

#include <algorithm>

namespace grotto {

std::optional<Sweep> Sweep::parse(std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == 0 || equals == std::string_view::npos) return std::nullopt;
  Sweep sweep{std::string(text.substr(0, equals)), {""}};
  int depth = 0;
  bool quoted = false;
  for (const char letter : text.substr(equals + 1)) {
    if (letter == '"') quoted = !quoted;
    if (!quoted && letter == '[') ++depth;
    if (!quoted && letter == ']') --depth;
    if (letter == ',' && depth == 0 && !quoted) {
      sweep.values.emplace_back();
    } else if (letter != ' ' || !sweep.values.back().empty()) {
      sweep.values.back() += letter;
    }
  }
  const auto unfit = [&](const std::string& value) {
    return value.empty() || std::ranges::count(sweep.values, value) > 1;
  };
  if (std::ranges::any_of(sweep.values, unfit)) return std::nullopt;
  return sweep;
}

void Sweep::check(const SessionOptions& options) const {
  Inputs inputs;
  ShapeCache shapes;
  const Library library(home_folder(), options.effect_folders, inputs);
  const auto world = load_world(options.target, home_folder(), library, shapes, inputs);
  const Param& param = world->settings.at(path, {"--sweep"}).param();
  for (const std::string& value : values) param.parse(value, "--sweep " + path);
}

}  // namespace grotto
