#include "effect/pass.h"

#include <algorithm>

namespace grotto {
namespace {

using Values = const Expression::Named&;

void get(Fields& fields, const Key& key, Expression& value, Values values) {
  if (const auto json = fields.take(key.holding("expression"))) value = Expression(*json, values);
}

std::vector<Expression> read_expressions(const Json& json, size_t least, size_t most, Values values) {
  const auto items = one_or_many(json);
  if (items.size() < least || items.size() > most) {
    json.fail("expected " + std::to_string(least) + (least == most ? "" : " to " + std::to_string(most)) +
              " numbers or expressions");
  }
  std::vector<Expression> expressions;
  expressions.reserve(items.size());
  for (const Json& item : items) expressions.emplace_back(item, values);
  return expressions;
}

CameraSpec read_camera(const Json& json, Values values) {
  Fields fields(json, "pass_camera");
  CameraSpec camera;
  std::ranges::copy(
      read_expressions(fields.require({"position", "Where it is", "expression[]"}), 3, 3, values),
      camera.position.begin());
  std::ranges::copy(
      read_expressions(fields.require({"direction", "Where it looks", "expression[]"}), 3, 3, values),
      camera.direction.begin());
  std::ranges::copy(
      read_expressions(fields.require({"up", "Its upward direction", "expression[]"}), 3, 3, values),
      camera.up.begin());
  if (const auto size = fields.take({"size", "Width and height, for an orthographic view", "expression[]"}))
    camera.size = read_expressions(*size, 2, 2, values);
  get(fields, {"fov", "Vertical field of view, in degrees"}, camera.fov, values);
  get(fields, {"near", "The nearest distance drawn"}, camera.near, values);
  get(fields, {"far", "The farthest distance drawn"}, camera.far, values);
  fields.get({"clip_depth", "If false, near and far only choose instances"}, camera.clip_depth);
  fields.finish();
  return camera;
}

SceneDrawSpec read_scene_draw(const Json& json, Values values) {
  Fields fields(json, "scene_draw");
  SceneDrawSpec scene;
  fields.get_choice({"materials", "Which materials to draw"}, scene.materials,
                    {"opaque", "alpha", "additive"});
  fields.get_choice({"motion", "Which instances to draw"}, scene.motion, {"any", "fixed", "moving"});
  fields.get({"two_sided", "If false, leaves out two-sided materials"}, scene.two_sided);
  fields.get({"tags", "Draws only what has any of these"}, scene.tags);
  fields.get({"without_tags", "Leaves out what has any of these"}, scene.without_tags);
  if (const auto camera = fields.take({"camera", "A view other than the main one", "pass_camera"}))
    scene.camera = read_camera(*camera, values);
  get(fields, {"lod_error", "Pixels that a level of detail may stray by"}, scene.lod_error, values);
  fields.finish();
  return scene;
}

void read_dispatch(Fields& fields, PassSpec& pass, Values values) {
  bool per_material = false;
  fields.get({"per_material", "Runs once for each material program"}, per_material);
  pass.kind = per_material ? PassSpec::Kind::MaterialCompute : PassSpec::Kind::Compute;
  if (const auto threads =
          fields.take({"threads", "One to three counts; by default its largest image's size", "expression+"}))
    pass.threads = read_expressions(*threads, 1, 3, values);
  fields.get({"columns", "Its shader uses lib/columns.glsl"}, pass.columns);
  get(fields, {"level", "Of the images that it writes"}, pass.level, values);
  get(fields, {"emits", "Room for this many pieces from emit_instance"}, pass.emits, values);
}

void read_draw(Fields& fields, PassSpec& pass, Values values,
               const std::function<std::string(const Json&)>& qualify) {
  if (const auto scene = fields.take({"scene", "Draws the scene's instances", "scene_draw"})) {
    pass.kind = PassSpec::Kind::Scene;
    pass.scene = read_scene_draw(*scene, values);
  } else {
    pass.kind = PassSpec::Kind::Draw;
    const auto vertex = fields.take({"vertex", "The vertex shader's file", "string"});
    if (!vertex) fields.json().fail(R"(a pass needs "compute", "vertex" or "scene")");
    pass.vertex = vertex->path();
    fields.get_choice({"primitive", "What its vertices make"}, pass.primitive,
                      {"triangles", "triangle_strip", "lines", "points"});
    get(fields, {"vertices", "How many in an instance"}, pass.vertices, values);
    get(fields, {"instances", "How many to draw"}, pass.instances, values);
  }
  if (const auto fragment = fields.take({"fragment", "The fragment shader's file", "string"}))
    pass.fragment = fragment->path();
  for (const Json& target : fields.items({"targets", "The colour textures to draw into", "string"}))
    pass.targets.push_back(qualify(target));
  if (const auto depth = fields.take({"depth", "The depth texture", "string"})) pass.depth = qualify(*depth);
  if (pass.targets.empty() && pass.depth.empty()) fields.json().fail(R"(a draw needs "targets" or "depth")");
  fields.get_choice({"blend", "How it mixes with the targets; alpha is premultiplied"}, pass.state.blend,
                    {"none", "alpha", "additive", "multiply", "max"});
  fields.get_choice({"depth_test", "Which fragments pass"}, pass.state.depth_test,
                    {"none", "nearer", "farther"});
  fields.get_choice({"cull", "Which faces to leave out"}, pass.state.cull,
                    {"default", "none", "back", "front"});
  fields.get_choice({"stencil", "How it counts in or tests the stencil"}, pass.state.stencil,
                    {"none", "count_depth_fail", "nonzero", "nonzero_then_clear"});
  fields.get({"depth_write", "Writes depth"}, pass.state.depth_write);
}

}  // namespace

const std::vector<std::string>& stage_names() {
  static const std::vector<std::string> names{"bake",  "simulate", "prepare", "shadow", "geometry",
                                              "decal", "lighting", "forward", "post",   "display"};
  return names;
}

const std::vector<TextureFormat>& texture_formats() {
  using enum TextureFormat::Kind;
  static const std::vector<TextureFormat> formats{
      {"r8", 1, 1},
      {"rg8", 2, 2},
      {"rgba8", 4, 4},
      {"rg16", 2, 4},
      {"rgb10_a2", 4, 4},
      {"r11f_g11f_b10f", 3, 4},
      {"r16f", 1, 2},
      {"rg16f", 2, 4},
      {"rgba16f", 4, 8},
      {"r32f", 1, 4},
      {"rg32f", 2, 8},
      {"rgba32f", 4, 16},
      {"r32ui", 1, 4, Uint},
      {"rg32ui", 2, 8, Uint},
      {"rgba32ui", 4, 16, Uint},
      {"rg16ui", 2, 4, Uint},
      {"rgba16ui", 4, 8, Uint},
      {"rgba16", 4, 8},
      {"depth16", 1, 2, Depth},
      {"depth", 1, 4, Depth},
      {"depth_stencil", 1, 8, Depth},
  };
  return formats;
}

ResourceSpec read_resource(const Json& json, const Expression::Named& values) {
  Fields fields(json, "resource");
  ResourceSpec resource{json.key()};
  fields.get({"doc", "What it holds"}, resource.doc);
  if (const auto bytes = fields.take({"bytes", "Makes it a storage buffer of this size", "expression"})) {
    resource.size = {Expression(*bytes, values)};
    fields.finish();
    return resource;
  }
  std::vector<std::string> names;
  for (const TextureFormat& format : texture_formats()) names.push_back(format.name);
  resource.format = &texture_formats()[fields.require_choice({"format", "The texture's format"}, names)];
  resource.size =
      read_expressions(fields.take({"size", "Two or three sides; by default the screen's", "expression[]"})
                           .value_or(Json::parse(R"(["screen.width", "screen.height"])", "")),
                       2, 3, values);
  get(fields, {"levels", "Mip levels that passes fill"}, resource.levels, values);
  fields.get({"mipmaps", "Fills all levels after each write"}, resource.mipmaps);
  fields.get({"repeat", "Tiles when sampled"}, resource.repeat);
  fields.get({"nearest", "Is sampled without filtering"}, resource.nearest);
  fields.get({"view", "A GLSL expression of texel, for the buffer viewer"}, resource.view);
  if (const auto neutral = fields.take(
          {"neutral", "What it holds at first, when cleared and when off", "vec4", {-1e30, 1e30}}))
    resource.neutral = neutral->vector(4, {-1e30, 1e30});
  fields.finish();
  return resource;
}

PassSpec read_pass(const Json& json, const Expression::Named& values,
                   const std::function<std::string(const Json&)>& qualify) {
  Fields fields(json, "pass");
  PassSpec pass;
  pass.place = json.place();
  pass.stage = static_cast<Stage>(fields.require_choice({"stage", "When it runs"}, stage_names()));
  fields.get({"order", "Its place within the stage"}, pass.order);
  fields.get({"variant", "Runs only in this variant"}, pass.variant);
  get(fields, {"when", "Runs only while this is not 0"}, pass.when, values);
  get(fields, {"repeat", "Runs this many times"}, pass.repeat, values);
  for (const Json& define : fields.members({"defines", "Macros for its shaders"})) {
    pass.defines[define.key()] = define.is(Json::Kind::String) ? define.string() : define.dump();
  }
  for (const Json& name : fields.items({"clear", "Resources to reset first", "string"}))
    pass.clear.push_back(qualify(name));
  if (const auto indirect = fields.take({"indirect", "A buffer that holds GL's arguments", "string"}))
    pass.indirect = qualify(*indirect);
  fields.get({"indirect_offset", "Bytes before those arguments"}, pass.indirect_offset, {0, 1 << 20});
  if (const auto compute = fields.take({"compute", "The compute shader's file", "string"})) {
    pass.compute = compute->path();
    read_dispatch(fields, pass, values);
  } else {
    read_draw(fields, pass, values, qualify);
  }
  pass.name = (!pass.compute.empty()  ? pass.compute
               : !pass.vertex.empty() ? pass.vertex
                                      : pass.fragment)
                  .stem();
  fields.get({"name", "What timings call it; by default its shader's name"}, pass.name);
  fields.finish();
  return pass;
}

}  // namespace grotto
