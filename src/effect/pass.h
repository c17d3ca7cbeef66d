#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "effect/expression.h"

namespace grotto {

enum class Stage { Bake, Simulate, Prepare, Shadow, Geometry, Decal, Lighting, Forward, Post, Display };
const std::vector<std::string>& stage_names();

struct TextureFormat {
  std::string name;  // as GLSL's image layouts spell it
  int channels = 4;
  int bytes = 4;
  enum class Kind { Float, Uint, Depth } kind = Kind::Float;
};
const std::vector<TextureFormat>& texture_formats();

// A texture or storage buffer. It exists only while a running pass writes it.
struct ResourceSpec {
  std::string name;  // with the effect's prefix
  std::string doc;
  const TextureFormat* format = nullptr;  // none for a buffer
  std::vector<Expression> size;           // two or three sides, or a buffer's bytes
  Expression levels{1};
  bool mipmaps = false;  // filled from level 0 after each pass that writes it
  bool repeat = false;
  bool nearest = false;
  vec4 neutral{0};   // what it holds at first, when cleared, and when its writer is off
  std::string view;  // how the buffer viewer shows it: a GLSL expression of `texel`
};

// A view of the scene other than the main camera's.
struct CameraSpec {
  std::array<Expression, 3> position, direction, up;
  std::vector<Expression> size;  // orthographic width and height; empty for a perspective view
  Expression fov{60}, near{0.1}, far{100};
  bool clip_depth = true;  // false: near and far only choose instances, which are then drawn whole
};

// Which of the scene's instances a pass draws, and from where.
struct SceneDrawSpec {
  enum class Materials { Opaque, Alpha, Additive } materials = Materials::Opaque;
  enum class Motion { Any, Fixed, Moving } motion = Motion::Any;
  std::vector<std::string> tags, without_tags;
  bool two_sided = true;  // whether it draws two-sided materials
  std::optional<CameraSpec> camera;
  Expression lod_error{1};  // in pixels
};

struct RasterState {
  enum class Blend { None, Alpha, Additive, Multiply, Max } blend = Blend::None;
  enum class DepthTest { None, Nearer, Farther } depth_test = DepthTest::Nearer;
  enum class Cull { Default, None, Back, Front } cull = Cull::Default;
  enum class Stencil { None, CountDepthFail, NonZero, NonZeroThenClear } stencil = Stencil::None;
  bool depth_write = false;
};

struct PassSpec {
  enum class Kind {
    Compute,
    MaterialCompute,  // once for each material program, over the screen tiles that show it
    Draw,
    Scene,
  };
  enum class Primitive { Triangles, TriangleStrip, Lines, Points };

  std::string name;
  Place place;
  Kind kind = Kind::Compute;
  Stage stage = Stage::Post;
  int order = 0;
  std::string variant;  // empty: in all variants
  Expression when{1};
  Expression repeat{1};
  Path compute, vertex, fragment;
  std::map<std::string, std::string> defines;
  std::vector<std::string> clear;

  std::vector<Expression> threads;  // empty: one for each texel of the image that it writes
  bool columns = false;             // a software renderer's threads each take a column of pixels
  Expression level{0};              // of the images that it writes
  std::string indirect;             // a buffer that holds the dispatch's or draw's arguments
  int indirect_offset = 0;
  Expression emits{0};  // room for this many calls of emit_instance

  Primitive primitive = Primitive::Triangles;
  Expression vertices{3}, instances{1};
  std::vector<std::string> targets;
  std::string depth;
  RasterState state;
  SceneDrawSpec scene;
};

ResourceSpec read_resource(const Json& json, const Expression::Named& values);
// Names in a manifest are as written there; `qualify` gives them the effect's prefix where they are its own.
PassSpec read_pass(const Json& json, const Expression::Named& values,
                   const std::function<std::string(const Json&)>& qualify);

}  // namespace grotto
