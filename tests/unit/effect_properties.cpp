#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "effect/composer.h"
#include "property.h"
#include "support.h"

namespace grotto::test {
namespace {

std::string any_gap() { return any_of({" ", "\t", "  ", "\u00A0", " /* uniform int no; */ "}); }

// A whole number of eighths, in one of the ways that GLSL lets it be typed.
std::string spelt(double number) {
  return any_of(
      {fmt::format("{:.3f}", number), fmt::format("{:+.4f}f", number), fmt::format("{:.8E}", number)});
}

// Files that include others at random, and name their own place on every other line.
struct IncludeGraph {
  std::vector<std::vector<int>> includes;

  explicit IncludeGraph(const Folder& folder) : includes(any_between(1, 7)) {
    const int last = static_cast<int>(includes.size()) - 1;
    for (int file = 0; file <= last; ++file) {
      const std::string end = any_of({"\n", "\r\n", "\r"});
      std::string text = any_of({"", "\uFEFF"});
      for (int line = 1, lines = any_between(1, 8); line <= lines; ++line) {
        const int other = any_between(any_between(0, 19) == 0 ? 0 : file + 1, last + 2);
        if (other <= last) includes[file].push_back(other);
        text += other <= last
                    ? fmt::format(R"(#include "{}{}.glsl")", any_of({"", "./", "fx/", "../fx/"}), other)
                    : fmt::format("mark {} {} ;", file, line);
        text += any_of({"", " // caf\u00E9 \\", R"( /* #include "gone" */)"}) + end;
      }
      folder.write(fmt::format("glsl/effects/fx/{}.glsl", file), text + fmt::format("last {} ;", file));
    }
  }

  // Adds the files that `file` reaches, each after those that it includes. False for a cycle.
  bool walk(int file, std::vector<int> open, std::vector<int>& order) const {
    if (std::ranges::count(open, file) > 0) return false;
    if (std::ranges::count(order, file) > 0) return true;
    open.push_back(file);
    for (const int other : includes[file]) {
      if (!walk(other, open, order)) return false;
    }
    order.push_back(file);
    return true;
  }
};

}  // namespace

TEST_CASE("a declaration gives the same parameter however it is typed") {
  check_property([] {
    const int size = any_between(1, 4);
    const double least = any_between(-8000, 0) / 8.0;
    const double most = any_between(1, 8000) / 8.0;
    glm::dvec4 value(0);
    std::vector<std::string> numbers(size);
    for (int i = 0; i < size; ++i)
      numbers[i] = spelt(value[i] = any_between(static_cast<int>(least), static_cast<int>(most)));
    const std::string type = size == 1 ? "float" : fmt::format("vec{}", size);
    const std::string doc = any_of({"", "Metres", "A [b] // c; uniform int d;", "Caf\u00E9 /* \\"});
    std::string text(any_between(0, 5), '\n');
    const auto line = std::ssize(text) + 1;
    for (const std::string& word :
         {std::string("uniform"), type, std::string("depth_2"), std::string("="),
          size == 1 ? numbers[0] : fmt::format("{}({})", type, fmt::join(numbers, ",")), std::string(";")}) {
      text += word + any_gap();
    }
    text += fmt::format("//{}[{},{}{}] {}\nfloat after;", any_of({"", " ", "\u00A0"}), least,
                        any_of({"", "\t"}), most, doc);

    const SourceFile file = parse_source(text, "a.glsl");
    RC_ASSERT(file.params.size() == 1U);
    const Param& param = file.params[0];
    RC_ASSERT(param.name == "depth_2" && param.type_name() == type && param.doc == doc &&
              param.place.line == line);
    RC_ASSERT(param.range && param.range->min == least && param.range->max == most);
    RC_ASSERT((param.initial.number == value));
    RC_ASSERT((param.parse(param.format(param.initial), "--set") == param.initial));
    RC_ASSERT(file.code.find("uniform") == std::string::npos && std::ranges::count(file.code, '\n') == line);
  });
}

TEST_CASE("a damaged declaration is refused at its line, or gives a default that lies in its range") {
  check_property([] {
    std::string text =
        any_of({"uniform vec2 a = vec2(1.5, 2); // [0, 3, log] Doc", "uniform int a = 1; // [x | y] Doc",
                "uniform int list[].a = 10; // [-5, 20] Doc"});
    for (int edits = any_between(1, 3); edits > 0; --edits) {
      text.replace(any_between(0, static_cast<int>(text.size())), any_between(0, 2),
                   any_of({"", "-", "9", ".", ",", "e9", "[", "]", "(", ")", "|", "=", " "}));
    }
    try {
      for (const Param& param : parse_source("\n" + text, "a.glsl").params)
        RC_ASSERT(error_of([&] {
                    if (param.range) param.parse(param.format(param.initial), "");
                  }) == "no error");
    } catch (const Error& error) {
      RC_ASSERT(std::string(error.what()).starts_with("a.glsl:2: "));
    }
  });
}

TEST_CASE("each file that is reached is included once, after its own includes, with its true line numbers") {
  check_property([] {
    const Folder home;
    for (const char* file : {"lib/prelude.glsl", "pipeline/empty"}) home.write(Path("glsl") / file, "");
    home.write("glsl/effects/fx/effect.json", "{}");
    const IncludeGraph graph(home);
    Inputs inputs;
    const Library library(home.path(), {}, inputs);
    Shader shader;
    const std::string error = error_of([&] {
      shader = Composer(library, inputs, 460).compose({{home.path() / "glsl/effects/fx/0.glsl"}}, {});
    });
    std::vector<int> expected;
    if (!graph.walk(0, {}, expected)) {
      RC_ASSERT(has(error, "includes itself"));
      return;
    }
    RC_ASSERT(error == "no error");
    std::vector<int> order;
    std::istringstream code(shader.code);
    int number = 1;
    for (std::string text; std::getline(code, text); ++number) {
      std::string word;
      int file = 0;
      int line = 0;
      std::istringstream(text) >> word >> file >> line;
      if (word == "last") order.push_back(file);
      if (word != "mark") continue;
      RC_ASSERT(shader.place_of(number).describe("").ends_with(fmt::format("fx/{}.glsl:{}: ", file, line)));
    }
    RC_ASSERT(order == expected);
  });
}

}  // namespace grotto::test
