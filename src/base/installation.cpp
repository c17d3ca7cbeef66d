#include "base/installation.h"

namespace grotto {

bool is_installed_file(const Path& file) {
  const std::string home = (weakly_canonical(absolute(home_folder())) / "").native();
  return home.ends_with("/share/grotto/") && weakly_canonical(absolute(file)).native().starts_with(home);
}

}  // namespace grotto
