#pragma once

#include "render/pass_context.h"

namespace grotto {

// The World's bounds, or a small box if it is empty.
Bounds scene_bounds(const World& world);

// The names that an effect's manifest can use in expressions.
class EffectScope : public Expression::Scope {
 public:
  using Consulted = std::map<const Setting*, Value>;

  // Notes in `consulted` each setting that it reads.
  EffectScope(const Effect& effect, const PassContext& context, ivec2 screen, size_t lights,
              Consulted& consulted)
      : effect_(effect), context_(context), screen_(screen), lights_(lights), consulted_(consulted) {}

  std::optional<double> lookup(const std::string& name, const std::string& item) const override;
  // Rounded up, and refused outside the range.
  int64_t count(const Expression& expression, int64_t least, int64_t most) const;

  int pass_index = 0;

 private:
  std::optional<double> setting(const std::string& path) const;
  std::optional<double> built_in(const std::string& name) const;

  const Effect& effect_;
  const PassContext& context_;
  ivec2 screen_;
  size_t lights_;
  Consulted& consulted_;
};

}  // namespace grotto
