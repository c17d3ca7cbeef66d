#include "scene/lights.h"

#include <fmt/core.h>

#include <cmath>

#include "scene/scene_file.h"

namespace grotto {
namespace {

enum class LightType { Point, Spot };

const Param light_position_param{.name = "position", .type = ParamType::Vec3, .doc = "Where the light is"};
const Param direction_param{.name = "direction", .type = ParamType::Vec3, .doc = "Where a spot light points"};
const Param color_param{.name = "color", .type = ParamType::Vec3, .color = true, .doc = "The light's colour"};
const Param intensity_param{.name = "intensity", .range = Range{0, 1e6}, .doc = "Multiplies the colour"};
const Param range_param{
    .name = "range", .range = Range{0.01, 1e4}, .logarithmic = true, .doc = "Metres that the light reaches"};

// Smooth noise from -1 to 1, with a new value at each whole number.
float waver(double at, uint32_t seed) {
  const auto step = static_cast<uint32_t>(static_cast<int64_t>(std::floor(at)));
  return glm::mix(Random(seed + step).between(-1, 1), Random(seed + step + 1).between(-1, 1),
                  glm::smoothstep(0.0F, 1.0F, static_cast<float>(glm::fract(at))));
}

}  // namespace

LightSource::LightSource(const Json& json) : json_(json) {
  Fields fields(json, "light");
  name_ = read_name(fields);
  footing_ = Footing::read(fields);
  fields.get({"position", "Where it is"}, light_.position);
  bool aimed = fields.get({"direction", "Where a spot points"}, light_.direction);
  if (vec3 target; fields.get({"target", "A point for a spot to aim at"}, target)) {
    light_.direction = target - light_.position;
    aimed = true;
  }
  if (light_.direction == vec3(0)) json.fail("this light points nowhere: its direction has no length");
  LightType type = aimed || json.find("angle") ? LightType::Spot : LightType::Point;
  fields.get_choice({"type", "A spot by default if it has a direction, target or angle"}, type,
                    {"point", "spot"});
  float angle = 35;
  fields.get({"angle", "Degrees from a spot's axis to its edge"}, angle, {0.1, 89});
  if (type == LightType::Spot) light_.angle = angle;
  fields.get_color({"color", "The light's colour"}, light_.color);
  fields.get({"intensity", "Multiplies the colour"}, intensity_, intensity_param.range.value_or(Range{}));
  fields.get({"range", "Metres that it reaches"}, light_.range, range_param.range.value_or(Range{}));
  fields.get({"radius", "Of the bulb"}, light_.radius, {0, 1000});
  fields.get({"softness", "The share of a spot's angle that fades"}, light_.softness, {0, 1});
  fields.get({"haze", "Scales its light in fog"}, light_.haze, {0, 1000});
  fields.get({"shadows", "Casts shadows"}, light_.shadows);
  fields.get({"flicker", "How far the brightness wavers"}, flicker_, {0, 1});
  fields.get({"flicker_rate", "Wavers a second"}, flicker_rate_, {0, 1000});
  fields.finish();
}

void LightSource::add_settings(Settings& settings) {
  const auto add = [&](const Param& param, vec3 value) {
    const std::string path = fmt::format("lights.{}.{}", name_, param.name);
    const Setting* existing = settings.find(path);  // when an edit places the light again
    const Setting& setting = existing != nullptr ? *existing : settings.add(path, param);
    settings.set(setting, Source::Scene, Value{vec4(value, 0)});
    return &setting;
  };
  settings_ = {add(light_position_param, light_.position), add(direction_param, light_.direction),
               add(color_param, light_.color), add(intensity_param, {intensity_, 0, 0}),
               add(range_param, {light_.range, 0, 0})};
}

Light LightSource::at(double time, const Transform& frame, uint32_t seed) const {
  Light light = light_;
  float intensity = intensity_;
  if (settings_.position != nullptr) {
    light.position = settings_.position->vector();
    light.direction = settings_.direction->vector();
    light.color = settings_.color->vector();
    light.range = settings_.range->number();
    intensity = settings_.intensity->number();
  }
  if (flicker_ > 0) {
    const double beats = time * flicker_rate_;
    intensity *= 1 + flicker_ * (0.65F * waver(beats, seed) + 0.35F * waver(beats * 2.7, hash(seed)));
  }
  const vec3 direction = frame.rotation * (glm::sign(frame.scale) * light.direction);
  light.position = frame * light.position;
  light.direction = length(direction) > 0 ? normalize(direction) : vec3(0, -1, 0);
  light.color *= frame.scale == vec3(0) ? 0 : intensity;
  return light;
}

}  // namespace grotto
