#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

#include "effect/composer.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

struct Effects {
  Folder folder;

  void add(const std::string& name, const std::string& file, const std::string& code,
           const std::string& manifest = "{}") const {
    folder.write(name + "/effect.json", manifest);
    folder.write(name + "/" + file, code);
  }

  Shader compose(const std::string& file, const std::vector<std::string>& running = {}) const {
    Inputs inputs;
    const Library library(source_dir, {folder.path()}, inputs);
    Configuration configuration;
    for (const std::string& name : running) configuration.running.push_back(&library.at(name));
    return Composer(library, inputs, 460).compose({{folder.path() / file}}, configuration);
  }
};

Place place_of(const Shader& shader, const std::string& text) {
  const auto at = static_cast<std::ptrdiff_t>(shader.code.find(text));
  return shader.place_of(1 +
                         static_cast<int>(std::count(shader.code.begin(), shader.code.begin() + at, '\n')));
}

}  // namespace

TEST_CASE("an effect's names get its prefix, but members and built-in functions do not") {
  const Effects effects;
  effects.add("fx", "a.comp", R"(uniform float length = 1.0;
    const int M[2] = int[](1, 2), N = 2;
    struct Thing { float length; };
    float twice(Thing t) { return t.length * length * length(vec2(N)); }
    void main() { twice(Thing(sunlight_azimuth)); })");
  const std::string code = effects.compose("fx/a.comp").code;
  CHECK(has(code, "uniform float fx_length;"));
  CHECK(has(code, "uniform float sunlight_azimuth;"));
  CHECK(has(code, "struct Thing { float length; };"));
  CHECK(has(code, "float fx_twice(Thing t) { return t.length * fx_length * length(vec2(fx_N)); }"));
  CHECK_FALSE(has(code, "sunlight_elevation"));
}

TEST_CASE("hooks are called in order, and only for running effects") {
  const Effects effects;
  for (const char* name : {"one", "two", "off"})
    effects.add(name, "hooks.glsl", "void tune(inout float x) { x += 1.0; }");
  effects.add("fx", "a.comp", "void main() { float x; HOOKS(tune, x); }");
  const Shader shader = effects.compose("fx/a.comp", {"two", "one"});
  CHECK(has(shader.code, "{\ntwo_tune(x);\none_tune(x);}"));
  CHECK_FALSE(has(shader.code, "off_tune"));
  CHECK(place_of(shader, "one_tune(x)").describe("").ends_with("one/hooks.glsl:1: "));
}

TEST_CASE("a file is included once, and lines map back to their files") {
  const Effects effects;
  effects.add("fx", "b.glsl", "\n\nfloat in_b;\n");
  effects.add("fx", "a.comp",
              "#include \"b.glsl\"\n#include \"fx/b.glsl\"\nuniform float x;\n\nfloat in_a;\n");
  const Shader shader = effects.compose("fx/a.comp");
  CHECK(shader.code.find("in_b") == shader.code.rfind("in_b"));
  CHECK(place_of(shader, "in_b").describe("").ends_with("fx/b.glsl:3: "));
  CHECK(place_of(shader, "in_a").describe("").ends_with("fx/a.comp:5: "));
}

TEST_CASE("missing and circular includes are refused at their line") {
  const Effects effects;
  effects.add("fx", "a.comp", "\n#include \"gone.glsl\"\n");
  effects.add("fx", "b.glsl", "#include \"c.glsl\"\n");
  effects.add("fx", "c.glsl", "\n\n#include \"b.glsl\"\n");
  CHECK(has(error_of([&] { effects.compose("fx/a.comp"); }),
            R"(a.comp:2: cannot find the included file "gone.glsl")"));
  CHECK(has(error_of([&] { effects.compose("fx/b.glsl"); }), "c.glsl:3: "));
}

TEST_CASE("a broken effect fails only those who use it, and a user's effect replaces a built-in one") {
  const Effects effects;
  effects.add("broken", "a.comp", "", R"({"enabled" : true, "pases": []})");
  effects.add("bloom", "a.comp", "uniform float mine;");
  Inputs inputs;
  const Library library(source_dir, {effects.folder.path()}, inputs);
  CHECK(has(error_of([&] { library.at("broken"); }), R"(did you mean "passes")"));
  CHECK(library.find("broken")->enabled.initial == Value::of(1));
  CHECK(has(inputs.warnings().at(0), "broken cannot run: "));
  CHECK(library.at("bloom").params.at(0).name == "mine");
}

TEST_CASE("a record's vectors never straddle two texels") {
  const std::vector<Param> params{{.type = ParamType::Vec2},
                                  {.type = ParamType::Vec3},
                                  {.type = ParamType::Texture},
                                  {.type = ParamType::Int}};
  const RecordLayout layout(params);
  CHECK(layout.words[1] == 4);
  CHECK(layout.words[3] == 7);
  CHECK(layout.texels == 2);
}

TEST_CASE("a BOM, other line ends and odd comments leave every line its number") {
  const Effects effects;
  for (const char* end : {"\n", "\r\n", "\r"}) {
    effects.add("fx", "b.glsl", fmt::format("\uFEFF// C:\\art\\{0}/* \u00E9{0}*/ float in_b;", end));
    effects.add("fx", "a.comp",
                fmt::format("\uFEFF#version 460{0}#include \"fx\\b.glsl\" // \\{0}float in_a;", end));
    const Shader shader = effects.compose("fx/a.comp");
    CHECK(place_of(shader, "in_b").describe("").ends_with("fx/b.glsl:3: "));
    CHECK(place_of(shader, "in_a").describe("").ends_with("fx/a.comp:3: "));
    CHECK(std::ranges::all_of(shader.code, [](char letter) { return letter > 0 && letter != '\r'; }));
  }
}

TEST_CASE("effects past a limit are refused") {
  const Effects effects;
  const auto many = [](int count, const auto& part) {
    std::string text;
    for (int i = 0; i < count; ++i) text += part(i);
    return text;
  };
  const auto refusal = [&](const std::string& code, const std::string& manifest = "{}") {
    effects.add("fx", "a.comp", code, manifest);
    return error_of([&] { effects.compose("fx/a.comp"); });
  };
  CHECK(has(refusal(std::string(max_glsl_bytes + 1, ' ')), "limit of 4 MiB"));
  CHECK(has(refusal(many(1025, [](int i) { return fmt::format("uniform int a{};\n", i); })),
            "a.comp:1025: over the limit of 1024 parameters"));
  CHECK(has(refusal("", R"({"passes": [)" + many(256, [](int) { return "{},"; }) + "{}]}"),
            "passes: over the limit of 256"));
  CHECK(has(refusal("void main() { HOOKS(a, HOOKS(b, c)); }"), "inside another"));
  for (int i = 0; i < 1100; ++i)
    effects.folder.write(fmt::format("parts/{}", i), fmt::format("#include \"{}\"", (i + 1) % 1100));
  CHECK(has(refusal("#include \"../parts/0\""), "nest more than 32"));
  for (int i = 0; i < 1100; ++i) effects.folder.write(fmt::format("parts/{}", i), "");
  CHECK(has(refusal(many(1100, [](int i) { return fmt::format("#include \"../parts/{}\"\n", i); })),
            "limit of 1024 files"));
}

TEST_CASE("needs that fan out and meet again are followed once, and a circle is refused") {
  const Effects effects;
  for (int i = 0; i < 15; ++i) {
    effects.add(fmt::format("e{}", i), "a.comp", "",
                fmt::format(R"({{"enabled": true, "needs": [{0}, {0}, {0}, {0}, {0}, {0}]}})",
                            fmt::format("\"e{}\"", i + 1)));
  }
  const auto first_runs = [&](const std::string& last) {
    effects.add("e15", "a.comp", "", last);
    Inputs inputs;
    const Library library(source_dir, {effects.folder.path()}, inputs);
    Settings settings;
    library.add_settings(settings);
    return is_running(library.at("e0"), library, settings);
  };
  CHECK(first_runs(R"({"enabled": true})"));
  CHECK(has(error_of([&] { first_runs(R"({"enabled": true, "needs": "e14"})"); }), "circle"));
}
