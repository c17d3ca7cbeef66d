#pragma once

#include <string>
#include <vector>

#include "base/json.h"

namespace grotto {

enum class ParamType {
  Float,
  Int,
  Bool,
  Vec2,
  Vec3,
  Vec4,
  Enum,      // number.x indexes Param::choices
  Texture,   // text is an image's or a GLSL texture's path, or empty
  Curve,     // keys, in x
  Gradient,  // keys, as linear RGBA
  Event,     // number is a position and, in w, the scene time of the last firing
  Model,     // text names a shape or prefab of the scene
  Points,    // text names a spline or scatter rule of the scene
};

// The time of an Event that has not fired.
constexpr double never = -1e9;

struct CurveKey {
  float at = 0;  // 0 to 1
  vec4 value{0};
  bool operator==(const CurveKey&) const = default;
};

struct Value {
  glm::dvec4 number{0};
  std::string text;
  std::vector<CurveKey> keys;

  static Value of(double x) { return {glm::dvec4(x, 0, 0, 0)}; }
  // A Curve or Gradient at `at`, linear between keys.
  vec4 sample(float at) const;
  bool operator==(const Value&) const = default;
};

// One declared parameter. Its slider, scene key, --set path and reference row all come from this.
struct Param {
  std::string name;
  ParamType type = ParamType::Float;
  Value initial;
  std::optional<Range> range;  // of each component; values outside it are refused
  bool logarithmic = false;
  bool color = false;  // a vector shown as a colour, or a texture stored as sRGB
  std::vector<std::string> choices;
  std::string key;  // the letter that fires an Event in the window
  std::string doc;
  Place place;

  // How many numbers the value has: 1 to 4.
  int components() const;
  // "float", "vec3", "color", "enum", ...
  std::string type_name() const;
  Value read(const Json& json) const;
  // From a command line: JSON, where quotes and a vector's brackets may be left out.
  Value parse(const std::string& text, const std::string& origin) const;
  // JSON that `read` takes back.
  std::string format(const Value& value) const;
};

}  // namespace grotto
