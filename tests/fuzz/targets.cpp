#include <cmath>

#include "assets/image.h"
#include "assets/mesh_store.h"
#include "assets/obj.h"
#include "edit/document.h"
#include "edit/json_edit.h"
#include "effect/composer.h"
#include "fuzz.h"
#include "play/replay.h"
#include "scene/world.h"
#include "support.h"

namespace grotto::fuzz {
namespace {

const Path seeds = test::source_dir / "tests/fuzz/seeds";

// A small home folder, whose effect "fx" is the GLSL seed: a parameter of every type.
struct Home : test::Folder {
  Home() {
    setenv("XDG_CACHE_HOME", "/dev/null", 1);
    write("glsl/lib/prelude.glsl", "");
    write("glsl/effects/fx/effect.json", R"({"material": true})");
    write("glsl/effects/fx/other.glsl", "#include \"hooks.glsl\"\n");
    copy(seeds / "glsl/parameters.glsl", path() / "glsl/effects/fx/hooks.glsl");
    copy(test::source_dir / "data/schema/triangle.obj", path());
    create_directories(path() / "glsl/pipeline");
    copy(test::source_dir / "glsl/pipeline/material", path() / "glsl/pipeline/material");
  }
};

const Home& home() {
  static const Home folder;
  return folder;
}

const Library& library() {
  Inputs inputs;
  static const Library loaded(home().path(), {}, inputs);
  return loaded;
}

// What the renderer takes on trust.
void check_mesh(const Mesh& mesh) {
  try {
    decode_mesh(encode_mesh(mesh));
  } catch (const Error&) {
    std::abort();
  }
  if (!std::isfinite(mesh.area())) std::abort();
}

void scene(const std::string& input) {
  Inputs inputs;
  ShapeCache shapes;
  const auto world =
      load_world({home().write("scene.json", input)}, home().path(), library(), shapes, inputs);
  Pose pose;
  for (const double time : {0.3, 1e6}) {
    world->animate(time, pose);
    world->tour_camera(time);
  }
}

void shape(const std::string& input) {
  const auto unknown = [](const Json& name) -> Json { name.fail("unknown"); };
  const auto spline = [](const Json&) { return std::vector{vec3(0), vec3(1), vec3(2, 0, 0)}; };
  Inputs inputs;
  check_mesh(*ShapeCache().get(Json::parse(input, home().path() / "shape.json"), {unknown, spline}, inputs));
}

void obj(const std::string& input) {
  home().write("model.obj", input);
  shape(R"("model.obj")");
}

void mtl(const std::string& input) {
  home().write("model.mtl", input);
  Inputs inputs;
  load_obj(home().write("model.obj", "mtllib model.mtl\nusemtl a\nv 0 0 0\nf 1 1 1"), inputs);
}

void image(const std::string& input) {
  Inputs inputs;
  const Image loaded = load_image(home().write("image", input), inputs);
  loaded.pixel({loaded.width - 1, loaded.height - 1});
}

void glsl(const std::string& input) {
  const Path file = home().write("glsl/effects/fx/hooks.glsl", input);
  Inputs inputs;
  const Library changed(home().path(), {}, inputs);
  const Effect& effect = changed.at("fx");
  for (const Param& param : effect.params) param.format(param.initial);
  Composer(changed, inputs, 460).compose({{file}}, {{&effect}, {&effect}}).place_of(9);
}

void expression(const std::string& input) {
  struct Twos : Expression::Scope {
    std::optional<double> lookup(const std::string& /*name*/, const std::string& /*item*/) const override {
      return 2;
    }
  };
  Expression(Json::parse(json_quote(input), "effect.json"), {}).evaluate(Twos());
}

void manifest(const std::string& input) {
  home().write("glsl/effects/fx/effect.json", input);
  Inputs inputs;
  const Library changed(home().path(), {}, inputs);
  Settings settings;
  changed.add_settings(settings);
  is_running(changed.at("fx"), changed, settings);
  collect_symbols(changed);
}

// The input says which bits of a real entry to flip, so no seed is tied to the layout.
void mesh_cache(const std::string& input) {
  Inputs inputs;
  static const std::string entry = encode_mesh(load_obj(home().path() / "triangle.obj", inputs));
  std::string changed = entry;
  changed.resize(std::max(entry.size(), input.size()));
  for (size_t i = 0; i < input.size(); ++i) changed[i] ^= input[i];
  decode_mesh(changed).area();
}

void setting(const std::string& input) {
  Settings settings;
  library().add_settings(settings);
  settings.assign(input);
  const Setting& changed = settings.at(input.substr(0, input.find('=')));
  changed.param().format(changed.value());
  changed.value().sample(0.5);
}

void replay(const std::string& input) {
  const std::string written = play::Replay::parse(input, "run.replay").format();
  if (play::Replay::parse(written, "run.replay").format() != written) std::abort();
}

// Any file that loads must split into pieces that give it back, and still load after each kind of edit.
void editing(const std::string& input) {
  Json::parse(input, "scene.json");
  const JsonText::Entry file = split_json(input);
  if (whole_text(file, file.value) != input) std::abort();
  const auto check = [&](const JsonText& root) {
    if (test::error_of([&] { Json::parse(whole_text(file, root), "scene.json"); }) != "no error")
      std::abort();
  };
  const JsonText item = parse_json_text(R"({"position": [1, 2, 3]})", "item");
  check(with_removed(file.value, {"objects", size_t{0}}));
  check(with_removed(file.value, {"effects"}));
  check(with_inserted(file.value, {"objects"}, input.size() % 3, item));
  check(with_set(file.value, {"objects", size_t{0}}, item));
  check(with_set(file.value, {"materials", "stone"}, item));
}

}  // namespace

const std::map<std::string, Parser>& parsers() {
  static const std::map<std::string, Parser> all{{"scene", {scene, true}},
                                                 {"shape", {shape, true}},
                                                 {"manifest", {manifest, true}},
                                                 {"editing", {editing}},
                                                 {"replay", {replay}},
                                                 {"obj", {obj}},
                                                 {"mtl", {mtl}},
                                                 {"image", {image}},
                                                 {"glsl", {glsl}},
                                                 {"expression", {expression}},
                                                 {"mesh_cache", {mesh_cache}},
                                                 {"setting", {setting}}};
  return all;
}

}  // namespace grotto::fuzz
