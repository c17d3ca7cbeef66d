#include "edit/json_edit.h"
#include "edit/json_merge.h"
#include "edit_support.h"

namespace grotto::test {
namespace {

const std::string typed = R"({
    "b" : [1.50, 2e0 ,3], // keep "this" ]
    "a": {"x\u00e9": "\"}//"},
    "list": [
        {"n": 1}, // about one
        /* about two */ {"n": 2},
        {"n": 3} // about three
    ]
})";

std::string after_set(const std::string& text, const JsonPath& path, const std::string& value) {
  return with_set(JsonText(text), path, JsonText(value)).text();
}

std::string merge(const std::string& base, const JsonPath& path, const std::string& ours,
                  const std::string& theirs) {
  const JsonText start(base);
  return merged(start, with_set(start, path, JsonText(ours)), with_ids_of(start, JsonText(theirs))).text();
}

}  // namespace

TEST_CASE("text that is split up comes back as typed") {
  const JsonText root(typed);
  CHECK(root.find({"a", "x\u00e9"})->string() == "\"}//");
  CHECK(root.find({"list", 2, "n"})->text() == "3");
  CHECK(root.find({"list", 3}) == nullptr);
  CHECK(root.text() == typed);
  CHECK(has_comments(typed));
  CHECK_FALSE(has_comments(R"({"url": "a//b", "c": "\\"})"));
}

TEST_CASE("setting a value changes only what differs") {
  CHECK(after_set(typed, {"b"}, "[1.5, 2, 4]") == replaced(typed, ",3]", ",4]"));
  CHECK(after_set(typed, {"list"}, R"([{"n":1},{"n":2},{"n":3}])") == typed);
  CHECK(after_set(typed, {"list", 1, "m"}, "[1,2]") ==
        replaced(typed, R"("n": 2)", R"("n": 2, "m": [1, 2])"));
  CHECK_THROWS_AS(after_set(typed, {"b", "key"}, "1"), Error);
}

TEST_CASE("new entries follow the file's indent and line ends") {
  CHECK(after_set("{\r\n\t\"a\": 1\r\n}", {"b", "c"}, "2") == "{\r\n\t\"a\": 1,\r\n\t\"b\": {\"c\": 2}\r\n}");
  CHECK(with_inserted(JsonText("{\r\n\t\"a\": 1\r\n}"), {"list"}, 9, JsonText(R"({"n":1})")).text() ==
        "{\r\n\t\"a\": 1,\r\n\t\"list\": [\r\n\t\t{\"n\": 1}\r\n\t]\r\n}");
  CHECK(with_inserted(JsonText(typed), {"list"}, 9, JsonText(R"({"n":4})")).text() ==
        replaced(typed, "3} // about three", "3}, // about three\n        {\"n\": 4}"));
  CHECK(with_inserted(JsonText(R"({"layers": "a"})"), {"layers"}, 9, JsonText(R"("b")")).text() ==
        R"({"layers": ["a", "b"]})");
}

TEST_CASE("removing an entry keeps every comment and leaves valid text") {
  for (const JsonPath& path : {JsonPath{"list", 0}, {"list", 1}, {"list", 2}, {"a"}, {"b"}}) {
    const std::string text = with_removed(JsonText(typed), path).text();
    CHECK_NOTHROW(Json::parse(text, "test"));
    for (const char* comment : {"// keep", "// about one", "/* about two */", "// about three"})
      CHECK(has(text, comment));
  }
  CHECK(with_removed(JsonText("[1, 2, 3]"), {0}).text() == "[2, 3]");
  CHECK(with_removed(JsonText("[\n  1,\n  2\n]"), {1}).text() == "[\n  1\n]");
}

TEST_CASE("a long list keeps its order through many edits, and earlier versions stay") {
  JsonText list("[]");
  std::vector<std::string> expected;
  Random random(1);
  for (int i = 0; i < 600; ++i) {
    const size_t at = random.bits() % (expected.size() + 1);
    const JsonText before = list;
    if (i % 4 == 3 && at < expected.size()) {
      list = with_removed(list, {at});
      expected.erase(expected.begin() + at);
    } else {
      list = with_inserted(list, {}, at, JsonText(std::to_string(i)));
      expected.insert(expected.begin() + at, std::to_string(i));
    }
    REQUIRE(before != list);
  }
  std::vector<std::string> found;
  for (const Json& item : Json::parse(list.text(), "test").items()) found.push_back(item.dump());
  CHECK(found == expected);
}

TEST_CASE("numbers are written short") {
  CHECK(json_number(0.1F) == "0.1");
  CHECK(json_number(0.1F + 0.2F) == "0.3");
  CHECK(json_vector({-1e-9F, 3, 1234.567F}) == "[0, 3, 1234.567]");
}

TEST_CASE("a merge keeps both sides' changes, and ours where they clash") {
  const std::string base = R"({"l": [{"s": "a", "p": [0, 0]}, {"s": "b", "p": [0, 0]}]})";
  CHECK(merge(base, {"l", 1, "p"}, "[1, 0]",
              R"({"t": 1, "l": [{"s": "c"}, {"s": "a", "p": [0, 0]}, {"s": "b", "p": [0, 0], "m": 2}]})") ==
        R"({"t": 1, "l": [{"s": "c"}, {"s": "a", "p": [0, 0]}, {"s": "b", "p": [1, 0], "m": 2}]})");
  CHECK(merge(base, {"l", 0, "p"}, "[1, 0]", replaced(base, R"("a", "p": [0, 0])", R"("a", "p": [0, 5])")) ==
        replaced(base, R"("a", "p": [0, 0])", R"("a", "p": [1, 0])"));
  // What we edited comes back although they removed it.
  CHECK(has(merge(base, {"l", 0, "p"}, "[7, 0]", R"({"l": [{"s": "b", "p": [0, 0]}]})"), "[7, 0]"));
}

}  // namespace grotto::test
