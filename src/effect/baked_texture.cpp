#include "effect/baked_texture.h"

#include <cstdlib>

namespace grotto {

Shader compose_baked_texture(const Path& file, Composer& composer) {
  return composer.compose({{file, composer.library().glsl_folder() / "lib/bake_texture.comp"}}, {});
}

int baked_texture_side(const Shader& shader) {
  constexpr std::string_view size_macro = "#define TEXTURE_SIZE";
  const size_t at = shader.code.find(size_macro);
  if (at == std::string::npos) return 512;
  const long side = std::strtol(&shader.code[at + size_macro.size()], nullptr, 10);
  if (side < 8 || side > 4096 || side % 8 != 0)
    throw Error({shader.main}, "TEXTURE_SIZE must be a multiple of 8 up to 4096");
  return static_cast<int>(side);
}

}  // namespace grotto
