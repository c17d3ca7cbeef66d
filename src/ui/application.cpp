#include "ui/application.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/output.h"
#include "gl/context.h"
#include "scene/meshes.h"
#include "ui/gallery.h"
#include "ui/scene_view.h"
#include "ui/user_options.h"

namespace grotto::ui {
namespace {

// Takes out the --set options that are the user's rather than the scene's.
SessionOptions with_user_options(SessionOptions options) {
  for (const std::string& problem : user_options().problems()) print_diagnostic("warning", problem);
  const auto is_option = [](const std::string& text) { return text.starts_with(Options::prefix); };
  for (const std::string& assignment : options.assignments) {
    if (is_option(assignment)) user_options().assign(assignment);
  }
  std::erase_if(options.assignments, is_option);
  const Setting& quality = user_options()["quality"];
  if (options.quality.empty())
    options.quality = quality.param().choices[static_cast<size_t>(quality.number())];
  return options;
}

// Goes between the gallery and one open scene.
class Application : private CommandHost {
 public:
  Application(const SessionOptions& options, const std::vector<std::string>& scripts, Path record)
      : options_(with_user_options(options)), record_(std::move(record)), window_(options.size) {
    add_window_commands();
    if (options.target.name.empty()) {
      show_gallery();
      return;
    }
    open(options.target.name);
    // These were meant for that scene, and another may refuse them.
    options_.camera.clear();
    options_.assignments.clear();
    options_.replay.clear();
    run_at_start(scripts);
  }

  void run() {
    if (!user_options().problems().empty()) toast(user_options().problems().front());
    while (!quitting_) {
      if (!window_.begin_frame(modes_.is(Mode::Gallery))) {
        window_.stay_open();
        leave_scene([this] { quitting_ = true; });
        continue;
      }
      // The folder that relative paths start from may have been deleted and made again, as by a checkout.
      std::error_code missing;
      current_path(working_folder_, missing);
      auto picked = modes_.is(Mode::Gallery) ? gallery_frame() : scene_frame();
      if (wanted_) picked = std::exchange(wanted_, {});
      if (const auto& dropped = window_.events().dropped; !dropped.empty()) {
        leave_scene([this, file = dropped.front()] { switch_to(file, file.filename()); });
      } else if (picked) {
        leave_scene([this, card = *picked] { switch_to(card.target, card.title); });
      }
      if (const auto leave = workbench_.dialogs.take_answer()) leave();
      run_entered();
    }
  }

 private:
  Session& session() override { return scene_->session(); }
  Options& options() override { return user_options(); }

  void print(const std::string& line) override {
    workbench_.console.print(line);
    if (!starting_) return;
    fmt::print("{}\n", line);
    flush_standard_output();
  }

  void load(const std::string& target, bool discard) override {
    if (!discard && SaveDialogs::would_lose_work(session())) {
      leave_scene([this, target] { switch_to(target, target); });
      throw unsaved_edits();
    }
    aim_at(target);
    try {
      open(target);
    } catch (const std::exception&) {
      show_scene();
      throw;
    }
  }

  void add_window_commands() {
    const auto quit = [this](CommandHost& /*host*/, const Command::Words& words) {
      if (!words.empty() && words[0] != "discard") throw Error("usage: quit [discard]");
      quitting_ = !words.empty();
      leave_scene([this] { quitting_ = true; });
    };
    workbench_.commands.add({"quit", "[discard]", "Close the window", quit});
    workbench_.commands.add(
        {"clear", "", "Empty the console", [this](auto&&...) { workbench_.console.clear(); }});
  }

  void run_at_start(const std::vector<std::string>& scripts) {
    starting_ = true;
    workbench_.commands.exec(*this, scripts);
    starting_ = false;
  }

  // Between frames, since a command may open another scene.
  void run_entered() {
    const std::string script = std::exchange(workbench_.entered, {});
    try {
      if (scene_) workbench_.commands.run(*this, script);
    } catch (const std::exception& error) {
      workbench_.console.print(error.what(), color::error);
    }
  }

  // Runs `leave` now, or once the user has said what becomes of the edits.
  void leave_scene(std::function<void()> leave) {
    if (!scene_ || !SaveDialogs::would_lose_work(session())) return leave();
    workbench_.dialogs.ask_before(std::move(leave));
    show_scene();
  }

  void draw_quick_access(Session* shown) {
    if (const auto picked = workbench_.quick_access.draw(shown, window_.events()))
      wanted_ = {.title = picked->title, .target = picked->target};
    if (workbench_.quick_access.shown()) window_.take_keys();
  }

  void draw_workbench() {
    if (workbench_.dialogs.shown()) return window_.take_keys();
    if (modes_.is(Mode::Playing)) return;
    draw_quick_access(&session());
    if (window_.events().pressed(GLFW_KEY_F7) ||
        std::exchange(workbench_.quick_access.wants_resources, false))
      workbench_.resources.toggle();
    workbench_.resources.draw(session(), scene_->free_span());
    workbench_.entered =
        workbench_.console.draw(workbench_.commands, *this, window_, scene_->free_span()).value_or("");
  }

  std::optional<Gallery::Card> gallery_frame() {
    auto picked = gallery_.draw();
    draw_quick_access(nullptr);
    window_.end_frame(0, {});
    if (scene_ && std::ranges::count(window_.events().keys, GLFW_KEY_ESCAPE) > 0) show_scene();
    return picked;
  }

  std::optional<Gallery::Card> scene_frame() {
    const Events for_dialog = workbench_.dialogs.shown() ? window_.events() : Events();
    draw_workbench();
    const bool stay = scene_->frame();
    // Last, so that it lies over panels that have just appeared.
    workbench_.dialogs.draw(session(), for_dialog);
    window_.end_frame(scene_->session().picture_texture(), scene_->session().size());
    if (!stay) show_gallery();
    return std::nullopt;
  }

  void show_gallery() {
    gallery_.refresh(options_.effect_folders);
    modes_.go(Mode::Gallery);
    window_.set_title("Grotto");
  }

  void show_scene() {
    modes_.go(scene_->resting_mode());
    window_.set_title(scene_->title() + " - Grotto");
  }

  void open(const std::string& title) {
    modes_.go(Mode::Loading);
    // ImGui measures a new box in its first frame, and shows it in the second.
    for (int frame = 0; frame < 2 && window_.begin_frame(false); ++frame) {
      loading_notice(title);
      window_.end_frame(0, {});
    }
    scene_ = std::make_unique<SceneView>(options_, window_, workbench_, modes_, record_);
    workbench_.resources.forget_scene();
    workbench_.quick_access.opened(options_.target.name);
    show_scene();
    if (session().game() != nullptr) modes_.go(Mode::Playing);
  }

  void aim_at(const std::string& target) {
    if (scene_) options_.quality = scene_->quality();
    const auto stack = scene_ && !modes_.is(Mode::Gallery) ? scene_->stack_for_model() : std::nullopt;
    options_.target = {target, is_obj_file(target) ? stack.value_or(materials_) : std::vector<std::string>()};
  }

  void switch_to(const std::string& target, const std::string& title) {
    aim_at(target);
    try {
      open(title);
    } catch (const std::exception& error) {
      gl::check_context();
      show_gallery();
      gallery_.show_error("Cannot open " + title, error.what());
    }
  }

  SessionOptions options_;
  Path record_;
  std::vector<std::string> materials_ = options_.target.materials;
  Path working_folder_ = std::filesystem::current_path();
  Window window_;
  Modes modes_{Mode::Loading};
  Gallery gallery_;
  Workbench workbench_;
  std::unique_ptr<SceneView> scene_;
  std::optional<Gallery::Card> wanted_;  // from the menu or the palette
  bool starting_ = false;
  bool quitting_ = false;
};

}  // namespace

void run_application(const SessionOptions& options, const std::vector<std::string>& scripts,
                     const Path& record) {
  if (options.target.name.empty() && !scripts.empty())
    throw Error({"--exec"}, "commands need a TARGET to run in");
  Application(options, scripts, record).run();
}

}  // namespace grotto::ui
