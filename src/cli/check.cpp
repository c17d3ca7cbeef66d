#include <algorithm>
#include <array>

#include "app/lesson_steps.h"
#include "assets/obj.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/diagnostics.h"
#include "cli/json_output.h"
#include "gl/context.h"
#include "scene/scene_file.h"

namespace grotto::cli {
namespace {

bool names_scene(const Path& file) {
  const std::string extension = lower_case(file.extension().native());
  return extension.empty() || extension == ".json" || extension == ".jsonc";
}

class Checker {
 public:
  explicit Checker(const CheckCommand& command) : command_(command) {}

  Finding check(const std::string& file) {
    finding_ = {file};
    Inputs inputs;
    try {
      check_by_kind(file, inputs);
    } catch (const std::exception& error) {
      finding_.errors.emplace_back(error.what());
    }
    std::ranges::copy(inputs.warnings(), std::back_inserter(finding_.warnings));
    return finding_;
  }

 private:
  void check_by_kind(const Path& file, Inputs& inputs) {
    if (is_directory(file)) {
      check_effect(file);
    } else if (file.filename() == "effect.json") {
      check_effect(absolute(file).parent_path());
    } else if (is_obj_file(file)) {
      const Mesh mesh = load_obj(file, inputs);
      finding_.mesh = {mesh.triangle_count(), mesh.area(), mesh.bounds};
    } else if (names_scene(file)) {
      check_scene(file);
    } else {
      const Image image = load_image(file, inputs);
      finding_.image_size = ivec2(image.width, image.height);
    }
  }

  void check_scene(const Path& file) {
    SessionOptions options = command_.session;
    options.target.name = file;
    Session session = open(options);
    compile(session);
    if (session.world().file->play.empty()) return;
    session.set_playing(true);
    compile(session);
  }

  void check_effect(const Path& given) {
    Path folder = absolute(given).lexically_normal();
    if (!folder.has_filename()) folder = folder.parent_path();
    Inputs unused;  // the session reads the folder again, and gives its warnings
    const Effect effect = load_effect(folder, false, unused);
    if (effect.error) throw Error(*effect.error);
    SessionOptions options = command_.session;
    options.target.name = "demo:" + effect.name;
    options.effect_folders.push_back(folder.parent_path());
    Session session = open(options);
    if (!effect.variant) compile(session);
    for (const std::string& variant : effect.variant ? effect.variant->choices : std::vector<std::string>()) {
      session.settings().assign(fmt::format("{}.variant={}", effect.name, variant));
      compile(session);
    }
    check_steps(session, session.library().at(effect.name));
  }

  void check_steps(Session& session, const Effect& effect) {
    Settings& settings = session.settings();
    if (effect.variant) settings.set(settings.at(effect.name + ".variant"), Source::User, std::nullopt);
    settings.assign("display.settle_frames=1");
    for (const LessonStep& step : effect.lesson) {
      try {
        draw_step(session, effect, step);
      } catch (const Error& error) {
        finding_.warnings.emplace_back(error.what());
      }
    }
  }

  // Meshes and images need no context, so it is made only now.
  Session open(const SessionOptions& options) {
    if (!context_) context_.emplace();
    return Session(options);
  }

  void compile(Session& session) {
    session.draw();
    gl::check_context();
    finding_.warnings = session.warnings();
    std::ranges::move(gl::take_errors(), std::back_inserter(finding_.errors));
    if (!session.error().empty()) throw Error(session.error());
    if (command_.shader_folder.empty()) return;
    make_folder(command_.shader_folder);
    // Named by content, so that a shader which many scenes share is there once.
    for (const auto& [name, code] : session.shader_texts()) {
      write_file(command_.shader_folder / fmt::format("{:016x}-{}", std::hash<std::string>()(code), name),
                 code);
    }
  }

  const CheckCommand& command_;
  std::optional<gl::HeadlessContext> context_;
  Finding finding_;
};

void print_finding(const Finding& finding) {
  print_warnings(finding.warnings);
  for (const std::string& error : finding.errors) print_error(error);
  fmt::print("{}: {}", finding.file, finding.errors.empty() ? "ok" : "failed");
  if (const auto& mesh = finding.mesh) {
    const vec3 size = mesh->bounds.size();
    fmt::print(", {} triangles, area {:.6g}, {:.4g} x {:.4g} x {:.4g}", mesh->triangles, mesh->area, size.x,
               size.y, size.z);
  }
  if (finding.image_size) fmt::print(", {} x {} pixels", finding.image_size->x, finding.image_size->y);
  fmt::print("\n");
  flush_standard_output();
}

}  // namespace

bool CheckCommand::run() const {
  Checker checker(*this);
  std::vector<Finding> findings;
  for (const std::string& file : files) {
    findings.push_back(checker.check(file));
    if (!json) print_finding(findings.back());
  }
  if (json) fmt::print("{}", findings_json(findings));
  return std::ranges::all_of(findings, [](const Finding& finding) { return finding.errors.empty(); });
}

}  // namespace grotto::cli
