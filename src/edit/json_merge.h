#pragma once

#include "edit/json_text.h"

namespace grotto {

// `later` with the ids of the entries of `earlier` that it still has, changed or not.
JsonText with_ids_of(const JsonText& earlier, const JsonText& later);

// `theirs` with the changes that `ours` made to `base`. Ours wins where both changed one value. Both must
// have the ids of `base`.
JsonText merged(const JsonText& base, const JsonText& ours, const JsonText& theirs);

}  // namespace grotto
