#include "tools/model_frame.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/geometry.h"
#include "base/error.h"
#include "base/text.h"

namespace grotto {
namespace {

struct Unit {
  std::string_view name;
  std::string_view word;  // how a header starts to spell it
  float metres;
};

constexpr std::array all_units{
    Unit{"m", "met", 1},         Unit{"cm", "centimet", 0.01F}, Unit{"mm", "millimet", 0.001F},
    Unit{"in", "inch", 0.0254F}, Unit{"ft", "feet", 0.3048F},   Unit{"yd", "yard", 0.9144F}};

// Lengths of a model's longest side, in metres.
constexpr vec2 likely_size(0.05F, 20);
constexpr vec2 possible_size(0.005F, 300);
constexpr float typical_size = 1.5F;
constexpr float largest_building = 50;  // only a level, which is wide and low, is likely to be larger

// As shares of a model's size: how near 0 it must start to stand there, and how deep its roots may go.
constexpr float touching = 0.01F;
constexpr float buried = 0.15F;

const Unit& unit_named(std::string_view name) { return *std::ranges::find(all_units, name, &Unit::name); }
bool within(float value, vec2 limits) { return value >= limits.x && value <= limits.y; }

std::string leading_comments(std::string_view text) {
  std::string comments;
  for (size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    if (line.starts_with("v ") || line.starts_with("v\t")) break;
    if (line.starts_with('#')) comments.append(line).push_back('\n');
  }
  return lower_case(comments);
}

std::string other_units(float longest, std::string_view chosen) {
  std::vector<std::string> others;
  for (const Unit& unit : all_units) {
    if (unit.name != chosen && unit.name != "yd" && within(longest * unit.metres, possible_size))
      others.push_back(fmt::format("{:.3g} m with --units {}", longest * unit.metres, unit.name));
  }
  return fmt::format("its longest side is {:.3g} m; it would be {}{}what --height says",
                     longest * unit_named(chosen).metres, fmt::join(others, ", "),
                     others.empty() ? "" : ", or ");
}

// `size` is upright, in the file's units.
Decision choose_units(vec3 size, const Exporter& exporter) {
  const float longest = largest(size);
  const auto metres = [&](std::string_view name) { return longest * unit_named(name).metres; };
  const auto decide = [&](std::string_view name, const std::string& reason, bool sure) {
    return Decision{std::string(name), reason, sure ? "" : other_units(longest, name)};
  };
  if (const std::string& stated = exporter.stated_units; !stated.empty()) {
    const bool likely = within(metres(stated), likely_size);
    return decide(stated,
                  likely ? "the file's header says so" : "the file's header says so, though the size is odd",
                  likely);
  }
  const bool is_level = std::min(size.x, size.z) > 4 * size.y;
  if (const std::string& usual = exporter.usual_units;
      !usual.empty() && metres(usual) <= (is_level ? possible_size.y : largest_building)) {
    // Many studios change 3ds Max's unit, while few change Blender's.
    return decide(usual, fmt::format("the default of {}, which does not record its scale", exporter.name),
                  usual == "m" && within(longest, likely_size));
  }
  if (longest <= likely_size.y) return decide("m", "the file does not say", false);
  const auto oddness = [&](std::string_view name) { return std::abs(std::log(metres(name) / typical_size)); };
  return decide(oddness("cm") < oddness("mm") ? "cm" : "mm",
                fmt::format("the file does not say, and {:.4g} m would be very large", longest), false);
}

// Artists stand a model on the ground plane of their program, which shows which way was up.
bool stands_on(const Bounds& bounds, int axis, float sign = 1) {
  const float bottom = sign > 0 ? bounds.min[axis] : bounds.max[axis];
  return std::abs(bottom) < touching * bounds.size()[axis];
}

Decision choose_up(const Bounds& bounds, const Exporter& exporter) {
  const std::string usual =
      exporter.name.empty() ? "OBJ files usually have Y up" : exporter.name + " exports with Y up by default";
  const bool on_z = stands_on(bounds, 2);
  if (stands_on(bounds, 1) || bounds.size().y == 0) {
    return {"y", usual + ", and the model stands on Y = 0",
            on_z ? "it also stands on Z = 0; if it lies on its back, use --up z" : ""};
  }
  if (on_z)
    return {"z", "the model stands on Z = 0, and not on Y = 0",
            usual + "; if it lies on its face, use --up y"};
  const std::array<std::pair<const char*, bool>, 4> others{{{"x", stands_on(bounds, 0)},
                                                            {"-y", stands_on(bounds, 1, -1)},
                                                            {"-z", stands_on(bounds, 2, -1)},
                                                            {"-x", stands_on(bounds, 0, -1)}}};
  for (const auto& [axis, stands] : others) {
    if (stands) return {"y", usual, fmt::format("it would stand on the ground with --up {}", axis)};
  }
  return {"y", usual, "it stands on no plane that would confirm that; if it lies on its back, use --up z"};
}

quat upright(const std::string& axis) {
  const float sign = axis.starts_with('-') ? -1 : 1;
  if (axis.back() == 'x') return rotation_from_degrees({0, 0, 90 * sign});
  if (axis.back() == 'z') return rotation_from_degrees({-90 * sign, 0, 0});
  return rotation_from_degrees({0, 0, sign < 0 ? 180 : 0});
}

// `bounds` are upright and in metres.
Decision choose_pivot(const Bounds& bounds) {
  const float slack = touching * largest(bounds.size());
  const bool under = glm::all(glm::lessThanEqual(vec2(bounds.min.x, bounds.min.z), vec2(slack))) &&
                     glm::all(glm::greaterThanEqual(vec2(bounds.max.x, bounds.max.z), vec2(-slack)));
  if (under && within(-bounds.min.y, {-slack, buried * bounds.size().y + slack}))
    return {"keep", "the file's origin is at the model's foot"};
  const float away = glm::length(vec3(bounds.center().x, bounds.min.y, bounds.center().z));
  return {"base",
          fmt::format("the file's origin is {:.3g} m from the middle of the model's base; --pivot keep "
                      "leaves it there",
                      away)};
}

Decision given(const std::string& choice, std::string_view option) {
  return {choice, fmt::format("given by {}", option)};
}

}  // namespace

std::vector<std::string> unit_names() {
  std::vector<std::string> names(all_units.size());
  std::ranges::transform(all_units, names.begin(), &Unit::name);
  return names;
}

std::vector<std::string> axis_names() { return {"y", "z", "x", "-y", "-z", "-x"}; }
std::vector<std::string> pivot_names() { return {"base", "center", "keep"}; }

Exporter::Exporter(std::string_view obj_text) {
  const std::string comments = leading_comments(obj_text);
  constexpr std::array<std::array<const char*, 3>, 5> signatures{{{"# blender", "Blender", "m"},
                                                                  {"3ds max", "3ds Max", "in"},
                                                                  {"max2obj", "3ds Max", "in"},
                                                                  {"units for non-parametric", "Maya", "cm"},
                                                                  {"sketchup", "SketchUp", "in"}}};
  for (const auto& [signature, program, units] : signatures) {
    if (comments.find(signature) == std::string::npos) continue;
    name = program;
    usual_units = units;
  }
  for (const Unit& unit : all_units) {
    for (const char* lead : {"this file uses ", "file units = "}) {
      if (comments.find(lead + std::string(unit.word)) != std::string::npos) stated_units = unit.name;
    }
  }
}

ModelFrame::ModelFrame(const Bounds& bounds, const Exporter& exporter, const FrameOptions& options)
    : up(options.up.empty() ? choose_up(bounds, exporter) : given(options.up, "--up")) {
  // Rounded, so that a quarter turn leaves no crumbs.
  const glm::mat3 axes = glm::mat3_cast(upright(up.choice));
  const glm::mat3 turned(glm::round(axes[0]), glm::round(axes[1]), glm::round(axes[2]));
  const vec3 size = glm::abs(turned * bounds.size());
  float scale = 1;
  if (options.height) {
    if (size.y == 0) throw Error({"--height"}, "the model is flat, so it has no height; use --units");
    scale = *options.height / size.y;
    units = given(fmt::format("{:.4g} m", scale), "--height");
  } else {
    units = options.units.empty() ? choose_units(size, exporter) : given(options.units, "--units");
    scale = unit_named(units.choice).metres;
  }
  Bounds settled;
  settled.add(turned * bounds.min * scale);
  settled.add(turned * bounds.max * scale);
  pivot = options.pivot.empty() ? choose_pivot(settled) : given(options.pivot, "--pivot");
  vec3 origin = pivot.choice == "keep" ? vec3(0) : settled.center();
  if (pivot.choice == "base") origin.y = settled.min.y;
  transform = Transform{.rotation = rotation_from_degrees({0, options.turn, 0})} *
              Transform{-origin, upright(up.choice), vec3(scale)};
}

}  // namespace grotto
