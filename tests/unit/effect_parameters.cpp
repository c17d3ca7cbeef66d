#include <doctest/doctest.h>

#include "effect/expression.h"
#include "effect/source.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

Param declared(const std::string& line) { return parse_source("\n" + line + "\n", "fx/a.glsl").params.at(0); }

struct Names : Expression::Scope {
  std::optional<double> lookup(const std::string& name, const std::string& item) const override {
    if (name == "rate" && !item.empty()) return item == "jets.0" ? 10 : 32;
    const std::map<std::string, double> values{{"size.x", 6}, {"quality", 1}, {"jets_count", 2}};
    return values.contains(name) ? std::optional(values.at(name)) : std::nullopt;
  }
};

double evaluate(const std::string& text) {
  return Expression(Json::parse(json_quote(text), "effect.json")).evaluate(Names());
}

}  // namespace

TEST_CASE("one line gives a parameter its type, default, range and doc") {
  const Param depth = declared("uniform float depth = 2.5;  // [0.1, 1e1, log] Metres [of] water");
  CHECK(depth.name == "depth");
  CHECK(depth.initial.number.x == 2.5);
  CHECK(depth.range.value_or(Range{}).max == 10);
  CHECK(depth.logarithmic);
  CHECK(depth.doc == "Metres [of] water");
  CHECK(depth.place.line == 2);

  CHECK(declared("uniform vec3 deep = vec3(.02, -1e-1, 1.f);").initial.number ==
        glm::dvec4(0.02, -0.1, 1, 0));
  CHECK(declared("uniform vec3 deep = vec3(0.5); // [color]").type_name() == "color");
  CHECK(declared("uniform bool on = true;").initial.number.x == 1);
  CHECK(declared("uniform int shape = 1; // [point | box] Where").choices ==
        std::vector<std::string>{"point", "box"});
  CHECK(declared("uniform sampler2D map; // [color, ../b.png]").initial.text == "b.png");
  CHECK(declared("uniform Curve size = Curve(0.0, 2.0, 0.0);").initial.sample(0.25).x == 1);
  CHECK(declared("uniform Event pulse; // [key P]").initial.number.w == never);
  CHECK(declared("uniform float jets[].rate = 1.0;").name == "jets[].rate");
}

TEST_CASE("a bad declaration names its line and cause") {
  const auto error = [](const std::string& line) { return error_of([&] { declared(line); }); };
  CHECK(error("uniform float a = 3.0; // [0, 1]") == "fx/a.glsl:2: the default 3 is outside [0, 1]");
  CHECK(has(error("uniform float a = 1.0; // [2, 1]"), "MIN below MAX"));
  CHECK(has(error("uniform float a = 1.0; // [0, 1, lug]"), R"(unknown option "lug")"));
  CHECK(has(error("uniform float a = PI;"), "plain number"));
  CHECK(has(error("uniform float a = 1e39;"), "plain number"));
  CHECK(has(error("uniform int a = 2.5;"), "whole number"));
  CHECK(has(error("uniform int a = 2; // [0, 1e10]"), "fit in an int"));
  CHECK(has(error("uniform float a, b;"), "one parameter a line"));
  CHECK(has(error("uniform mat4 a = mat4(1.0);"), "unknown parameter type"));
}

TEST_CASE("what editors leave in comments never reaches the driver") {
  const SourceFile file =
      parse_source("// caf\xC3\xA9 \\\nfloat\xC2\xA0x; /* uniform float no;\n */ float y;\n", "a.glsl");
  CHECK(file.code == "\nfloat x;  \n  float y;\n");
  CHECK(file.params.empty());
}

TEST_CASE("a named value stands for its whole expression, and cannot grow without bound") {
  Expression::Named values;
  const auto read = [&](const std::string& text) {
    return Expression(Json::parse(json_quote(text), "effect.json"), values);
  };
  values["padded"] = read("rate + 1");
  values["doubled"] = read("2 * padded");
  CHECK(read("sum(jets, doubled)").evaluate(Names()) == 88);
  const auto keep_doubling = [&] {
    for (int i = 0; i < 64; ++i) values["doubled"] = read("doubled + doubled");
  };
  CHECK(has(error_of(keep_doubling), "at most 1000 characters"));
}

TEST_CASE("spaces pasted from a web page are spaces, in code and in a parameter's comment") {
  const Param param = declared("\uFEFFuniform\u00A0float\u2009a\u200B = 1.0; //\u00A0[0,\u202F2] Metres");
  CHECK(param.name == "a");
  CHECK(param.range.value_or(Range{}).max == 2);
}

TEST_CASE("expressions follow the usual precedence and read lists") {
  CHECK(evaluate("1 + size.x * -2 / (7 - 3)") == -2);
  CHECK(evaluate("size.x >= 6 && !(quality == 2)") == 1);
  CHECK(evaluate("ceil(log2(size.x)) + by_quality(10, 20, 30)") == 23);
  CHECK(evaluate("sum(jets, rate / 2) + greatest(jets, rate)") == 53);
  std::string nested = "1";
  for (int i = 0; i < 40; ++i) nested.insert(0, "greatest(jets, ") += ")";
  CHECK(evaluate(nested) == 1);
  CHECK(has(error_of([] { evaluate("1 +"); }), "expected a number or a name"));
  CHECK(has(error_of([] { evaluate("sise"); }), R"(effect.json:1: unknown name "sise")"));
  CHECK(has(error_of([] { evaluate("1 / 0"); }), "finite"));
}
