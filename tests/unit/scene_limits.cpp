#include <fmt/core.h>

#include "scene_support.h"

namespace grotto::test {
namespace {

// `pattern` so many times, with its number in place of each "@".
std::string listed(int count, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    if (i > 0) text += ',';
    for (const char letter : pattern) text += letter == '@' ? std::to_string(i) : std::string(1, letter);
  }
  return text;
}

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "each list of a scene has a limit") {
  CHECK_REFUSED(R"("cameras": {)" + listed(4097, R"("@": {})") + "}", "limit of 4096 cameras");
  CHECK_REFUSED(R"("splines": {)" + listed(4097, R"("@": [])") + "}", "limit of 4096 splines");
  CHECK_REFUSED(R"("scatter": [)" + listed(4097, "{}") + "]", "limit of 4096 scatter rules");
  CHECK_REFUSED(R"("tour": [)" + listed(4097, "0") + "]", "limit of 4096 stops");
  CHECK_REFUSED(R"("tracks": [)" + listed(131'073, "0") + "]", "limit of 131072 tracks");
  CHECK_REFUSED(R"("lights": [)" + listed(16'385, "{}") + "]", "16384 lights");
  CHECK_REFUSED(R"("effects": {"sparks": {"emitters": [)" + listed(8193, "{}") + "]}}", "8192 items");
  CHECK_REFUSED(R"("creatures": {"c": {"parts": [{"motion": [)" + listed(65, "{}") +
                    R"(]}]}}, "objects": [{"creature": "c"}])",
                "limit of 64 oscillations");
}

TEST_CASE_FIXTURE(SceneFixture,
                  "layers that each use the next twice are read once, and their number has a limit") {
  for (int i = 0; i < 15; ++i)
    folder.write(fmt::format("{}.json", i),
                 fmt::format(R"({{"layers": ["{0}.json", "./{0}.json"]}})", i + 1));
  folder.write("15.json", R"({"objects": [{"shape": {"type": "box"}}]})");
  CHECK(load(R"("layers": "0.json")").fixed.size() == 1);
  for (int i = 0; i < 1025; ++i) folder.write(fmt::format("{}.json", i), "{}");
  CHECK_REFUSED(R"("layers": [)" + listed(1025, R"("@.json")") + "]", "up to 1024 layers");
}

TEST_CASE_FIXTURE(SceneFixture, "scatter rules are counted together before any is placed") {
  // Placing the first would fail for another reason.
  CHECK_REFUSED(R"("scatter": [)" + listed(3, R"({"count": 1000000, "on": "nothing"})") + "]",
                "the limit is 2000000");
}

}  // namespace grotto::test
