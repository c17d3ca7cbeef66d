#include <doctest/doctest.h>

#include "base/json.h"
#include "support.h"

using namespace grotto;
using namespace grotto::test;

namespace {

std::string parse_error(const std::string& text) {
  return error_of([&] { Json::parse(text, "a.json"); });
}

}  // namespace

TEST_CASE("syntax errors name the file, line, column and cause") {
  CHECK(parse_error("{\n  \"a\": 1,\n}") == "a.json:3:1: remove the comma before this bracket");
  CHECK(parse_error("{\n  \"a\": [1, 2\n}").starts_with("a.json:3:1: unexpected '}'"));
  CHECK(parse_error("[1, // one\n]") == "a.json:2:1: remove the comma before this bracket");
  CHECK(has(parse_error("{\n\"a\": {\n\"b\": []\n"), "the bracket on line 2 is never closed"));
  CHECK(parse_error(R"({"a": [0, 1e999]})").starts_with("a.json:1: a[1]: expected a number, found 1e999"));
  CHECK(has(parse_error(R"(["art\models"])"), "a.json:1:7: this backslash"));
  CHECK(has(parse_error("[NaN]"), "a.json:1:2: expected a number, a string in double quotes"));
  CHECK(has(parse_error("[\u201Cname\u201D]"), "curly quote"));
  CHECK(has(parse_error("\xFF\xFE["), "UTF-8"));
  CHECK(has(parse_error("[\"caf\xE9\"]"), "save the file as UTF-8"));
  CHECK(has(parse_error("[" + std::string(max_json_values, ',')), "limit of 4000000 values"));
  CHECK(has(parse_error(""), "a.json:1"));
  CHECK(parse_error("{\"a\": {\n\"b\": 1,\n\"b\": 2}}") == R"(a.json:3: a.b: the key "b" appears twice)");
  CHECK(has(parse_error(std::string(100'000, '[')), "nested more than 64"));
}

TEST_CASE("a wrong value names its line, its path and what was expected") {
  const Json json = Json::parse(
      "{\"list\": [0,\n{\"count\": 2.7\n, \"size\": [1, 2], \"map\": \"art\\textures\"}]}", "a.json");
  Fields fields(json.members()[0].items()[1]);
  int count = 0;
  vec3 size;
  CHECK(error_of([&] {
          fields.get("count", count, {0, 9});
        }) == "a.json:2: list[1].count: expected a whole number from 0 to 9, found 2.7");
  CHECK(has(error_of([&] { fields.get("size", size); }),
            "a.json:3: list[1].size: expected an array of 3 numbers"));
  CHECK(has(error_of([] { Json::parse("-1", "").integer({0, 9}); }), "a whole number from 0 to 9, found -1"));
  CHECK(has(error_of([&] { fields.require("map").path(); }), "backslash"));
}

TEST_CASE("a misspelt key gets the nearest valid one") {
  Fields fields(Json::parse(R"({"colour": 1})", "a.json"));
  fields.take("size");
  fields.take("color");
  CHECK(has(error_of([&] { fields.finish(); }), R"(unknown key "colour"; did you mean "color"?)"));
}

TEST_CASE("comments, a BOM and CRLF change nothing") {
  const Folder folder;
  Inputs inputs;
  const Path file = folder.write("a.json", "\xEF\xBB\xBF// note\r\n{\"a\": /* b */ [1,\r\n2]}\r\n");
  CHECK(Json::load(file, inputs).dump() == R"({"a":[1,2]})");
}

TEST_CASE("hex colours are sRGB and triples are linear") {
  CHECK(Json::parse("\"#808080\"", "").color().g == doctest::Approx(0.2159).epsilon(0.001));
  CHECK(Json::parse("\"#f00\"", "").color() == vec4(1, 0, 0, 1));
  CHECK(Json::parse("[0.5, 2, 0]", "").color() == vec4(0.5, 2, 0, 1));
  CHECK(has(error_of([] { Json::parse("\"#12345\"", "").color(); }), "expected a colour"));
}

TEST_CASE("text after a zero byte is not dropped unseen") {
  CHECK(has(parse_error(std::string("{}\n") + '\0' + "{}"), "a.json:2: a zero byte"));
}
