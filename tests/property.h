#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <string>

namespace grotto::test {

// Tries a RapidCheck property on the same cases in every run. RC_PARAMS="seed=7 max_success=1000" tries
// others.
template <class Property>
void check_property(const Property& property) {
  setenv("RC_PARAMS", "seed=1 max_success=100", 0);
  CHECK(rc::check(property));
}

// From `least` to `most`, both included, however small the case.
inline int any_between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline std::string any_of(const std::vector<std::string>& texts) {
  return texts[any_between(0, static_cast<int>(texts.size()) - 1)];
}

}  // namespace grotto::test
