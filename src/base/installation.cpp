#include "base/installation.h"

namespace grotto {

bool is_installed_file(const Path& file) {
  const std::string home = (real_path(home_folder()) / "").native();
  return home.ends_with("/share/grotto/") && real_path(file).native().starts_with(home);
}

}  // namespace grotto
