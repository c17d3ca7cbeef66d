#include "ui/application.h"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "gl/context.h"
#include "scene/meshes.h"
#include "ui/gallery.h"
#include "ui/scene_view.h"

namespace grotto::ui {
namespace {

// Goes between the gallery and one open scene.
class Application {
 public:
  explicit Application(const SessionOptions& options) : options_(options), window_(options.size) {
    if (options.target.name.empty()) {
      show_gallery();
      return;
    }
    open(options.target.name);
    // These were meant for that scene, and another may refuse them.
    options_.camera.clear();
    options_.assignments.clear();
  }

  void run() {
    while (window_.begin_frame(in_gallery_)) {
      // The folder that relative paths start from may have been deleted and made again, as by a checkout.
      std::error_code missing;
      current_path(working_folder_, missing);
      const auto picked = in_gallery_ ? gallery_frame() : scene_frame();
      if (const auto& dropped = window_.events().dropped; !dropped.empty()) {
        switch_to(dropped.front(), dropped.front().filename());
      } else if (picked) {
        switch_to(picked->target, picked->title);
      }
    }
  }

 private:
  std::optional<Gallery::Card> gallery_frame() {
    auto picked = gallery_.draw();
    window_.end_frame(0, {});
    if (scene_ && std::ranges::count(window_.events().keys, GLFW_KEY_ESCAPE) > 0) show_scene();
    return picked;
  }

  std::optional<Gallery::Card> scene_frame() {
    const bool stay = scene_->frame(window_);
    window_.end_frame(scene_->session().picture_texture(), scene_->session().size());
    if (!stay) show_gallery();
    return std::nullopt;
  }

  void show_gallery() {
    gallery_.refresh(options_.effect_folders);
    in_gallery_ = true;
    window_.set_title("Grotto");
  }

  void show_scene() {
    in_gallery_ = false;
    window_.set_title(scene_->title() + " - Grotto");
  }

  void open(const std::string& title) {
    // ImGui measures a new box in its first frame, and shows it in the second.
    for (int frame = 0; frame < 2 && window_.begin_frame(false); ++frame) {
      loading_notice(title);
      window_.end_frame(0, {});
    }
    scene_.emplace(options_, window_);
    show_scene();
  }

  void switch_to(const std::string& target, const std::string& title) {
    if (scene_) options_.quality = scene_->quality();
    const auto stack = scene_ && !in_gallery_ ? scene_->stack_for_model() : std::nullopt;
    options_.target = {target, is_obj_file(target) ? stack.value_or(materials_) : std::vector<std::string>()};
    try {
      open(title);
    } catch (const std::exception& error) {
      gl::check_context();
      scene_.reset();
      show_gallery();
      gallery_.show_error("Cannot open " + title, error.what());
    }
  }

  SessionOptions options_;
  std::vector<std::string> materials_ = options_.target.materials;
  Path working_folder_ = std::filesystem::current_path();
  Window window_;
  Gallery gallery_;
  std::optional<SceneView> scene_;
  bool in_gallery_ = true;
};

}  // namespace

void run_application(const SessionOptions& options) { Application(options).run(); }

}  // namespace grotto::ui
