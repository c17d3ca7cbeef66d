#pragma once

#include "base/files.h"

namespace grotto {

// Whether `file` came with an installed copy of Grotto, that is, lies in PREFIX/share/grotto. The next
// upgrade overwrites such a file, so edits belong elsewhere. A checkout's files are the user's own.
bool is_installed_file(const Path& file);

}  // namespace grotto
