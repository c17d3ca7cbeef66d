// What GLSL leaves undefined or drivers cap. A software renderer forgives much of it, so some of these read
// the code.
#include <fmt/core.h>

#include <algorithm>

#include "effect/source.h"
#include "workshop.h"

using namespace grotto;
using namespace grotto::test;

namespace {

// Without comments, by file.
std::map<Path, std::string> built_in_code() {
  std::map<Path, std::string> code;
  for (const char* folder : {"glsl", "data"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir / folder)) {
      const Path& file = entry.path();
      if (file.has_extension() && has(".glsl .comp .vert .frag", file.extension().string()))
        code[file] = parse_source(Inputs().text(file), file).code;
    }
  }
  return code;
}

std::string buffer_manifest(const std::string& bytes, const std::string& threads) {
  return fmt::format(R"({{"resources": {{"result": {{"bytes": {}}}}},
                         "passes": [{{"stage": "post", "compute": "paint.comp", "threads": {}}}]}})",
                     bytes, threads);
}

}  // namespace

TEST_CASE("built-in shaders use no sine hash, no float clock, and no shared memory without a barrier") {
  const auto files = built_in_code();
  CHECK(files.size() > 100);
  for (const auto& [file, code] : files) {
    const std::string name = file;
    INFO(name);
    CHECK_FALSE(has(code, "fract(sin("));
    const std::vector<Token> tokens = tokenize(code);
    const auto uses = [&](std::string_view word) {
      return std::ranges::any_of(tokens,
                                 [&](const Token& token) { return token.text == word && !token.directive; });
    };
    if (uses("shared")) CHECK(has(code, "barrier()"));
    if (file.filename() != "prelude.glsl" && uses("seconds")) CHECK_FALSE(has(code, " seconds()"));
  }
}

TEST_CASE("the safe forms of smoothstep and normalize are defined where sliders reach") {
  const Workshop shop(buffer_manifest("32", "1"), R"(layout(local_size_x = 1) in;
    layout(std430) buffer result { vec4 ramps; vec3 direction; };
    uniform float zero = 0.0;
    void main() {
      ramps = vec4(ramp(zero, zero, -1.0), ramp(zero, zero, 1.0), ramp(1.0, zero, 0.25), ramp(zero, zero, zero));
      direction = safe_normalize(vec3(zero));
    })");
  shop.color();
  CHECK(shop.rig->buffer<vec4>("paint_result") == std::vector{vec4(0, 1, 0.84375, 0), vec4(0)});
}

TEST_CASE("a pass of more work groups than an axis may hold runs each thread once") {
  constexpr size_t threads = 3 * 65'535 + 17;
  const Workshop shop(buffer_manifest(std::to_string(4 * threads), std::to_string(threads)),
                      fmt::format(R"(layout(local_size_x = 1) in;
                                     layout(std430) buffer result {{ uint runs[]; }};
                                     void main() {{ if (thread_index() < {}u) atomicAdd(runs[thread_index()], 1u); }})",
                                  threads));
  shop.color();
  CHECK(std::ranges::count(shop.rig->buffer<uint32_t>("paint_result"), 1U) == threads);
}

TEST_CASE("a grid of threads that cannot be folded is refused, and not cut short") {
  const Workshop shop(buffer_manifest("4", R"([1, "rows"])"), R"(layout(local_size_x = 1) in;
    layout(std430) buffer result { uint total; };
    uniform int rows = 2;
    void main() { atomicAdd(total, 1u); })");
  shop.rig->set("paint.rows=65536");
  CHECK(has(error_of([&] { shop.color(); }), "over the limit of 65535"));
}
