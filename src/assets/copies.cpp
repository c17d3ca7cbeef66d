// "repeat", "jitter" and "scatter".
#include <algorithm>
#include <cmath>

#include "assets/rules.h"
#include "assets/shape_node.h"

namespace grotto {
namespace {

vec3 signed_random(Random& random) {
  return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

// How far each copy may differ, either way.
struct Jitter {
  vec3 position{0};
  vec3 rotation{0};
  vec3 scale{0};
  bool even_scale = true;
  float brightness = 0;
  float hue = 0;
  float uv = 0;
  float skip = 0;
  std::vector<vec3> tints;

  explicit Jitter(Fields& parent) {
    const auto json = parent.take({"jitter", "Varies each copy at random", "jitter"});
    if (!json) return;
    Fields fields(*json, "jitter");
    fields.get_size({"position", "Metres either way"}, position, length_or_zero);
    fields.get_size({"rotation", "Degrees either way"}, rotation, {0, 360});
    fields.get_size({"scale", "A share of its size; one number keeps its proportions"}, scale, {0, 0.99});
    if (const auto given = json->find("scale")) even_scale = given->is(Json::Kind::Number);
    fields.get({"color", "A share of its brightness"}, brightness, share_range);
    fields.get({"hue", "A share of each channel"}, hue, share_range);
    fields.get({"uv", "The texture's offset"}, uv, length_or_zero);
    fields.get({"skip", "The chance that a copy is left out"}, skip, share_range);
    for (const Json& tint : fields.items({"tints", "Each copy is multiplied by one of these", "color"}))
      tints.emplace_back(tint.color());
    fields.finish();
  }

  std::span<Vertex> append(Geometry& geometry, const Geometry& copy, Transform place, Random& random) const {
    const vec3 stretch = signed_random(random);
    place.position += position * signed_random(random);
    place.rotation *= rotation_from_degrees(rotation * signed_random(random));
    place.scale *= 1.0F + scale * (even_scale ? vec3(stretch.x) : stretch);
    vec3 tint = 1.0F + hue * signed_random(random);
    tint *= 1 + brightness * random.between(-1, 1);
    if (const uint32_t pick = random.bits(); !tints.empty()) tint *= tints[pick % tints.size()];
    const vec2 shift = uv * signed_random(random);
    if (random.unit() < skip) return {};
    const auto added = geometry.append(copy, place);
    for (Vertex& vertex : added) {
      vertex.color *= tint;
      vertex.uv += shift;
    }
    return added;
  }
};

// At a share of the line's length, with +Z heading along it.
Transform on_line(const Polyline& line, float t) {
  const vec3 ahead = line.direction(t);
  const vec3 angles(-std::asin(std::clamp(ahead.y, -1.0F, 1.0F)), std::atan2(ahead.x, ahead.z), 0);
  return {line.at(t), rotation_from_degrees(glm::degrees(angles))};
}

std::vector<Transform> repeat(const std::vector<Transform>& places, const Json& json,
                              const ShapeLookup& lookup) {
  Fields fields(json, "repeat");
  const int count = fields.require_integer({"count", "How many in all"}, {1, max_shape_copies});
  json.check_limit(places.size() * count, max_shape_copies, "copies");
  vec3 offset(0);
  vec3 stagger(0);
  vec3 scale(1);
  fields.get({"offset", "Moves each further copy"}, offset, offset_range);
  fields.get({"stagger", "Also moves every other copy"}, stagger, offset_range);
  fields.get_size({"scale", "Grows each further copy"}, scale, {0.01, 100});
  vec3 rotation(0);
  vec3 turn(0);
  fields.get_angles({"rotation", "Turns each further copy in place"}, rotation);
  fields.get_angles({"turn", "Orbits each further copy round the parent's origin"}, turn);
  const auto line = read_polyline(fields, lookup);
  fields.finish();

  std::vector<Transform> copies;
  for (int i = 0; i < count; ++i) {
    const auto steps = static_cast<float>(i);
    const Transform carrier = line ? on_line(*line, share(i, std::max(count - 1, 1))) : Transform();
    for (Transform place : places) {
      place.position += offset * steps + (i % 2 == 1 ? stagger : vec3(0));
      place.rotation = rotation_from_degrees(rotation * steps) * place.rotation;
      place.scale *= glm::pow(scale, vec3(steps));
      copies.push_back(carrier * Transform{.rotation = rotation_from_degrees(turn * steps)} * place);
    }
  }
  return copies;
}

// Points spread over a surface by area and by a mask. Each takes an equal slice, which keeps them even.
std::vector<Vertex> spread(const Geometry& surface, const Mask& mask, int count, Random& random) {
  std::vector<double> totals;
  double total = 0;
  for (const Face& face : surface.faces) {
    const vec3 area = surface.area_vector(face);
    const vec3 middle = (surface.corner(face, 0) + surface.corner(face, 1) + surface.corner(face, 2)) / 3.0F;
    totals.push_back(total += glm::length(area) * mask.at(middle, unit(area)));
  }
  std::vector<Vertex> points;
  for (int i = 0; i < count && total > 0; ++i) {
    const double target = total * (i + static_cast<double>(random.unit())) / count;
    const Face& face =
        surface.faces[std::upper_bound(totals.begin(), totals.end() - 1, target) - totals.begin()];
    const float outward = std::sqrt(random.unit());
    const float sideways = random.unit();
    const vec3 weights(1 - outward, outward * sideways, outward * (1 - sideways));
    Vertex& point = points.emplace_back();
    for (int corner = 0; corner < 3; ++corner) {
      point.position += weights[corner] * surface.corner(face, corner);
      point.normal += weights[corner] * surface.vertices[face.corners[corner]].normal;
    }
    point.normal = unit(point.normal);
  }
  return points;
}

struct Scatter {
  float align = 1;
  float spin = 180;
  float fill = 0;
  float soften = 0;
  float lift = 0;
  bool thin = true;

  explicit Scatter(Fields& fields) {
    fields.get({"align", "1 aims a copy's Y along the normal; 0 keeps it upright"}, align, share_range);
    fields.get({"spin", "Degrees of random turn either way"}, spin, {0, 180});
    fields.get({"fill", "How far toward the middle copies may sink"}, fill, share_range);
    fields.get({"soften", "How much of the surface's normal the copies take"}, soften, share_range);
    fields.get({"lift", "Metres off the surface"}, lift, offset_range);
    fields.get({"thin", "Distant levels of detail keep fewer, larger copies"}, thin);
  }

  Transform place(const Vertex& point, vec3 center, Random& random) const {
    const vec3 up = unit(glm::mix(vec3(0, 1, 0), point.normal, align));
    // +Z points downhill, so that leaves with little spin all droop the same way.
    const vec3 angles(std::acos(std::clamp(up.y, -1.0F, 1.0F)), std::atan2(up.x, up.z), 0);
    const quat spun = rotation_from_degrees(vec3(0, spin * random.between(-1, 1), 0));
    // The cube root spreads points evenly through a volume.
    const float depth = std::cbrt(random.between(std::pow(1 - fill, 3.0F), 1));
    return {glm::mix(center, point.position, depth) + point.normal * lift,
            rotation_from_degrees(glm::degrees(angles)) * spun};
  }
};

void scatter(Node& node, const Json& json, const Geometry& surface, const Style& style, Geometry& result) {
  Fields fields(json, "shape_scatter");
  const int count = fields.require_integer({"count", "How many copies"}, {0, max_shape_copies});
  const Scatter options(fields);
  const Jitter jitter(fields);
  const Mask mask = Mask::where(fields, style.seed, node.build.lookup);
  Geometry copy = build_shape(fields.require({"shape", "What to copy", "string | shape"}), style, node.build);
  fields.finish();
  node.build.spend_copies(copy, count, json);
  if (options.thin) make_one_piece(copy);

  Random random(style.seed);
  const vec3 center = surface.bounds().center();
  for (const Vertex& point : spread(surface, mask, count, random)) {
    for (Vertex& vertex : jitter.append(result, copy, options.place(point, center, random), random)) {
      vertex.normal = unit(glm::mix(vertex.normal, point.normal, options.soften));
    }
  }
}

}  // namespace

void apply_scatter(Node& node, Geometry& geometry) {
  Geometry copies;
  Style style = node.style;
  for (const Json& json : one_or_many(
           node.fields.take({"scatter", "Spreads copies of a shape over this one", "shape_scatter+"})))
    scatter(node, json, geometry, style = style.reseeded(101), copies);
  if (bool hidden = false; node.fields.get({"hidden", "Keeps only the scattered copies"}, hidden) && hidden)
    geometry = {};
  geometry.append(copies);
}

Geometry place_copies(Node& node, const Transform& transform, std::vector<Geometry> variants) {
  std::vector<Transform> places{transform};
  for (const Json& json : one_or_many(
           node.fields.take({"repeat", "Makes copies; in an array, each repeats those so far", "repeat+"})))
    places = repeat(places, json, node.build.lookup);
  const Jitter jitter(node.fields);
  if (places == std::vector{Transform()} && !node.fields.take("jitter")) return std::move(variants[0]);
  node.build.spend_copies(variants[0], places.size() - 1, node.fields.json());
  if (node.build.sketched) return {.omitted = variants[0].triangles() * places.size()};
  Random random(node.style.seed);
  Geometry geometry;
  for (size_t i = 0; i < places.size(); ++i)
    jitter.append(geometry, variants[i % variants.size()], places[i], random);
  return geometry;
}

}  // namespace grotto
