#include <algorithm>
#include <nlohmann/json.hpp>

#include "fuzz.h"
#include "scene/schema.h"
#include "support.h"

namespace grotto::fuzz {
namespace {

using Tree = nlohmann::ordered_json;

template <class Items>
auto pick(const Items& items, Random& random) {
  return items[random.bits() % items.size()];
}

void collect(Tree& value, std::vector<Tree*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Tree& child : value) collect(child, all);
}

double odd_number(Random& random) {
  return pick(std::array{0.0, 1.0, -1.0, 2.0, 0.5, 7.0, 90.0, 1e-30, 1e-5, 1e-3, 999'999.5, 1e9, -1e9},
              random);
}

Tree value_for(const Form::Entry& key, Random& random) {
  if (!key.choices.empty()) return pick(key.choices, random);
  const auto may_be = [&](const char* type) { return test::has(key.type, type); };
  const auto number = [&] { return std::clamp(odd_number(random), key.range.min, key.range.max); };
  if (may_be("vec3") || may_be("color")) return {number(), number(), number()};
  if (may_be("vec2")) return {number(), number()};
  if (may_be("integer")) return key.range.min + random.bits() % 5;
  if (may_be("number") || may_be("expression")) return number();
  return may_be("bool") ? Tree(random.bits() % 2 == 0) : Tree::object();
}

// From one of the forms that have all of the object's keys.
void add_key(Tree& object, Random& random) {
  static const FormsByName forms = file_forms(test::source_dir, {}, [](World&) {});
  std::vector<const Form*> fitting;
  for (const auto& [name, form] : forms) {
    bool fits = !form.keys.empty() && !test::has(name, "-");
    for (const auto& member : object.items()) {
      const Tree& value = member.value();
      fits = fits && (member.key() == "type" && value.is_string()
                          ? name.ends_with("." + value.get<std::string>())
                          : std::ranges::count(form.keys, member.key(), &Form::Entry::name) > 0);
    }
    if (fits) fitting.push_back(&form);
  }
  if (fitting.empty()) return;
  const Form::Entry key = pick(pick(fitting, random)->keys, random);
  object[key.name] = value_for(key, random);
}

}  // namespace

std::optional<std::string> mutate_json(const std::string& text, unsigned seed) {
  Tree root = Tree::parse(text, nullptr, false, true);
  if (root.is_discarded()) return {};
  Random random(seed);
  std::vector<Tree*> all;
  collect(root, all);
  Tree& value = *pick(all, random);
  const bool usual = random.bits() % 5 != 0;
  if (usual && value.is_object()) {
    add_key(value, random);
  } else if (usual && value.is_number()) {
    value = odd_number(random);
  } else if (usual && value.is_array() && !value.empty()) {
    if (random.bits() % 2 == 0)
      value.push_back(pick(value, random));
    else
      value.erase(random.bits() % value.size());
  } else {
    value = Tree(*pick(all, random));
  }
  return root.dump();
}

}  // namespace grotto::fuzz
