#include "base/json_schema.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace grotto {
namespace {

using Schema = nlohmann::ordered_json;

Schema number_schema(const char* type, Range range) {
  Schema schema{{"type", type}};
  if (range.min != Range().min) schema["minimum"] = range.min;
  if (range.max != Range().max) schema["maximum"] = range.max;
  return schema;
}

Schema array_schema(Schema item) { return {{"type", "array"}, {"items", std::move(item)}}; }

Schema vector_schema(int least, int most, Range range) {
  Schema schema = array_schema(number_schema("number", range));
  schema["minItems"] = least;
  schema["maxItems"] = most;
  return schema;
}

Schema either(Schema first, Schema second) {
  return {{"anyOf", Schema::array({std::move(first), std::move(second)})}};
}

// The first "|" outside parentheses.
size_t find_alternative(std::string_view type) {
  int depth = 0;
  for (size_t i = 0; i < type.size(); ++i) {
    if (type[i] == '|' && depth == 0) return i;
    depth += static_cast<int>(type[i] == '(') - static_cast<int>(type[i] == ')');
  }
  return std::string_view::npos;
}

class Writer {
 public:
  explicit Writer(const FormsByName& forms) : forms_(forms) {}

  Schema document(const std::string& root, const std::string& title) {
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
    schema.update(form_schema(root));
    schema["definitions"] = definitions_;
    return schema;
  }

 private:
  Schema type_schema(std::string_view type, Range range) {
    const auto part = [&](size_t first, size_t end) {
      return type_schema(type.substr(first, end - first), range);
    };
    const size_t size = type.size();
    if (const size_t bar = find_alternative(type); bar != std::string_view::npos)
      return either(part(0, bar - 1), part(bar + 2, size));
    if (type.ends_with("[]")) return array_schema(part(0, size - 2));
    if (type.ends_with("{}")) return {{"type", "object"}, {"additionalProperties", part(0, size - 2)}};
    if (type.ends_with('+')) return either(part(0, size - 1), array_schema(part(0, size - 1)));
    if (type.ends_with(')')) return part(1, size - 1);
    return named_schema(std::string(type), range);
  }

  Schema named_schema(const std::string& name, Range range) {
    if (name.empty() || name == "any") return Schema::object();
    if (name == "bool") return {{"type", "boolean"}};
    if (name == "string") return {{"type", "string"}};
    if (name == "expression") return {{"type", {"string", "number", "boolean"}}};
    if (name == "integer" || name == "number") return number_schema(name.c_str(), range);
    if (name == "vec2" || name == "vec3" || name == "vec4")
      return vector_schema(name[3] - '0', name[3] - '0', range);
    if (name != "color") return reference(name);
    // The format makes editors offer a colour picker.
    return either({{"type", "string"},
                   {"format", "color-hex"},
                   {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}},
                  vector_schema(3, 4, color_range));
  }

  Schema reference(const std::string& name) {
    // Entered before it is written, since a form may hold itself.
    if (definitions_.try_emplace(name).second) definitions_[name] = form_schema(name);
    return {{"$ref", "#/definitions/" + name}};
  }

  Schema key_schema(const Form::Entry& key) {
    Schema schema = key.choices.empty() ? type_schema(key.type, key.range) : Schema{{"enum", key.choices}};
    if (schema.contains("$ref"))
      schema = {{"allOf", Schema::array({schema})}};  // a $ref hides its neighbours
    if (!key.doc.empty()) schema["description"] = key.doc;
    if (!key.initial.empty()) schema["default"] = Schema::parse(key.initial);
    return schema;
  }

  Schema object_schema(const Form& form) {
    Schema schema{{"type", "object"}, {"properties", Schema::object()}, {"additionalProperties", false}};
    for (const Form::Entry& key : form.keys) {
      schema["properties"][key.name] = key_schema(key);
      if (form.requires_key(key)) schema["required"].push_back(key.name);
    }
    return schema;
  }

  // Each type has keys of its own; the form's are those of an object with no type.
  Schema typed_schema(const std::string& name, const Form& form, const Form::Entry& type) {
    Schema cases = Schema::array();
    for (const std::string& choice : type.choices) {
      Schema keys = object_schema(find(fmt::format("{}.{}", name, choice)));
      keys["properties"]["type"] = true;
      cases.push_back({{"if", {{"properties", {{"type", {{"const", choice}}}}}}}, {"then", keys}});
    }
    return {{"type", "object"},
            {"properties", {{"type", key_schema(type)}}},
            {"if", {{"required", Schema::array({"type"})}}},
            {"then", {{"allOf", cases}}},
            {"else", object_schema(form)}};
  }

  Schema form_schema(const std::string& name) {
    const Form& form = find(name);
    if (!form.choices.empty()) return {{"enum", form.choices}};
    const auto type = std::ranges::find(form.keys, "type", &Form::Entry::name);
    const auto next = forms_.lower_bound(name + ".");
    const bool has_types = next != forms_.end() && next->first.starts_with(name + ".");
    return has_types ? typed_schema(name, form, *type) : object_schema(form);
  }

  const Form& find(const std::string& name) const {
    const auto found = forms_.find(name);
    if (found != forms_.end()) return found->second;
    throw Error(fmt::format(R"(no "{}" was read, so its keys are unknown; data/schema/ needs one)", name));
  }

  const FormsByName& forms_;
  std::map<std::string, Schema> definitions_;
};

}  // namespace

std::string json_schema(const FormsByName& forms, const std::string& root, const std::string& title) {
  return Writer(forms).document(root, title).dump(-1, ' ', false, Schema::error_handler_t::replace) + "\n";
}

}  // namespace grotto
