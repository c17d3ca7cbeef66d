#include "ui/scene_view.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "gl/context.h"
#include "scene/meshes.h"
#include "ui/key_help.h"
#include "ui/user_options.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

ivec2 picture_size(const Window& window, double percent) {
  return glm::clamp(ivec2(glm::dvec2(window.pixels()) * percent / 100.0), 1, max_picture_side);
}

// A software renderer starts with a quarter of the pixels, which keeps the controls responsive.
double first_resolution() {
  const double quarters = user_options()["resolution"].number();
  return quarters > 0 ? 25 * quarters : gl::driver().software ? 50 : 100;
}

SessionOptions sized_for(SessionOptions options, const Window& window) {
  options.size = picture_size(window, first_resolution());
  return options;
}

}  // namespace

SceneView::SceneView(const SessionOptions& options, Window& window, Workbench& workbench, Modes& modes,
                     const Path& record)
    : window_(window),
      modes_(modes),
      workbench_(workbench),
      options_(options),
      session_(std::make_unique<Session>(sized_for(options, window))) {
  if (is_obj_file(options.target.name)) panel_.model_stack = options.target.materials;
  const auto& cameras = session_->world().cameras;
  for (int i = 0; i < std::ssize(cameras); ++i) {
    if (cameras[i].first == options.camera) camera_.choose(*session_, i);
  }
  session_->draw();
  if (!session_->error().empty()) throw Error(session_->error());
  if (std::exchange(options_.target.play, false)) play_.emplace(*session_, window, modes, record);
}

std::string SceneView::title() const {
  const World& world = session_->world();
  // "Sonar" for "demo:sonar".
  return world.title.starts_with("demo:") ? title_of(world.name.substr(world.name.find(':') + 1))
                                          : world.title;
}

std::string SceneView::quality() const {
  const Setting& setting = session_->settings().at("quality");
  return setting.param().choices.at(static_cast<size_t>(setting.number()));
}

std::optional<std::vector<std::string>> SceneView::stack_for_model() const {
  for (const auto& [name, effect] : session_->library().effects()) {
    if (effect.material && options_.target.name == "demo:" + name) return std::vector{name};
  }
  return panel_.model_stack;
}

std::unique_ptr<Session> SceneView::session_like_this(const Target& target) const {
  auto other = std::make_unique<Session>(
      SessionOptions{.target = target,
                     .size = session_->size(),
                     .quality = quality(),
                     .effect_folders = options_.effect_folders,
                     .edits = std::make_shared<Document>(session_->editor().document())});
  other->settings().keep_user_values(session_->settings());
  other->camera = session_->camera;
  other->touring = session_->touring;
  other->draw();
  if (!other->error().empty()) throw Error(other->error());
  return other;
}

void SceneView::restack_model() {
  if (!panel_.model_stack || *panel_.model_stack == options_.target.materials) return;
  const Target target{options_.target.name, *panel_.model_stack};
  toast_errors([&] {
    session_ = session_like_this(target);
    options_.target = target;
    panel_.forget_session();
    split_.reset();
  });
  panel_.model_stack = options_.target.materials;
}

void SceneView::toggle_split() {
  if (split_) return split_.reset();
  toast_errors([&] {
    split_.emplace(session_like_this(options_.target));
    // Both simulations start together; replaying one up to the other could take minutes.
    session_->seek(0);
  });
}

bool SceneView::frame() {
  leaving_ = false;
  session_->poll_files();
  if (std::exchange(play_toggled_, false)) toggle_play();
  if (play_) {
    play_frame();
    return true;
  }
  for (const int key : window_.events().keys) {
    if (!press_to_edit(key)) press(key);
  }
  for (const int key : window_.events().shortcuts) press_to_edit(key);
  for (const char letter : window_.events().typed) type(letter);
  const bool tools_shown = editing_ && interface_shown_;
  if (const auto click = camera_.update(*session_, window_, tools_shown && edit_mode_.has_left_button());
      click && !editing_) {
    session_->click(*click);
    if (split_) split_->click(*click);
  }
  if (tools_shown) edit_mode_.follow_pointer(*session_, free_span().y);
  draw_interface();
  finish_edits();
  restack_model();
  lesson_.update(*session_);
  warn_of_loading();
  draw_picture();
  if (tools_shown) edit_mode_.draw_over_picture(*session_);
  return !leaving_;
}

void SceneView::draw_picture() {
  const bool timing_shown = interface_shown_ && panel_.shows_timing();
  if (std::exchange(resolution_option_, first_resolution()) != first_resolution())
    panel_.resolution = resolution_option_;
  session_->resize(picture_size(window_, panel_.resolution));
  session_->time_passes(timing_shown || split_);
  playback_.run(*session_, ImGui::GetIO().DeltaTime);
  session_->draw();
  const std::vector<FrameTimes> times = session_->take_times();
  if (timing_shown) panel_.add_times(times);
  if (split_) split_->draw_picture(*session_, times);
}

void SceneView::press(int key) {
  switch (key) {
    case GLFW_KEY_ESCAPE:
      leaving_ = !std::exchange(help_shown_, false) && !lesson_.close(*session_);
      break;
    case GLFW_KEY_TAB:
      play_toggled_ = true;
      ImGui::SetWindowFocus(nullptr);  // or it would also move to a text field
      break;
    case GLFW_KEY_SPACE:
      playback_.paused = !playback_.paused;
      break;
    case GLFW_KEY_BACKSPACE:
      return session_->seek(0);
    case GLFW_KEY_1:
      return camera_.set_mode(*session_, CameraMode::Orbit);
    case GLFW_KEY_2:
      return camera_.set_mode(*session_, CameraMode::Fly);
    case GLFW_KEY_3:
      return camera_.set_mode(*session_, CameraMode::Tour);
    case GLFW_KEY_HOME:
      return camera_.choose(*session_, camera_.chosen());
    case GLFW_KEY_PAGE_UP:
      return camera_.choose(*session_, camera_.chosen() - 1);
    case GLFW_KEY_PAGE_DOWN:
      return camera_.choose(*session_, camera_.chosen() + 1);
    case GLFW_KEY_F1:
      help_shown_ = !help_shown_;
      break;
    case GLFW_KEY_F2:
      interface_shown_ = !interface_shown_;
      break;
    case GLFW_KEY_F3:
      return toggle_split();
    case GLFW_KEY_F4:
      return lesson_.advance(*session_);
    case GLFW_KEY_F12:
      return save_screenshot();
    default:
      break;
  }
}

void SceneView::type(char letter) {
  if (letter == '.') return playback_.step(*session_);
  if (letter == '[' || letter == ']') return playback_.scale_speed(letter == '[' ? 0.5 : 2);
  if (letter == '/') {
    interface_shown_ = true;
    return panel_.start_search();
  }
  const int pressed = std::tolower(letter);
  const bool steers = std::string_view("wasdqe").find(static_cast<char>(pressed)) != std::string_view::npos;
  if (editing_) return;  // the tools have the letters
  if (steers && camera_.mode(*session_) == CameraMode::Fly) return;
  for (const Setting* event : keyed_events()) {
    if (std::tolower(event->param().key[0]) == pressed) session_->fire(*event);
  }
}

std::vector<const Setting*> SceneView::keyed_events() {
  std::vector<const Setting*> events;
  for (const auto& [name, effect] : session_->library().effects()) {
    if (!session_->running(effect)) continue;
    for (const Param& param : effect.params) {
      if (!param.key.empty()) events.push_back(&session_->settings().at(name + "." + param.name));
    }
  }
  return events;
}

void SceneView::save_screenshot() {
  toast_errors([&] {
    const Path file = next_screenshot_file(*session_);
    save_png(file, session_->read_picture());
    announce_saved(file);
  });
}

vec2 SceneView::free_span() const {
  if (!interface_shown_) return {0, screen_size().x};
  return {editing_ ? EditMode::width() : 0, screen_size().x - panel_.width()};
}

void SceneView::draw_interface() {
  const float left = free_span().x;
  const float free_width = free_span().y;
  if (interface_shown_) {
    title_bar();
    transport_bar(left, free_width - left);
    draw_edit_panel();
    panel_.draw(*session_);
    lesson_.draw(*session_, left, free_width - left);
  }
  if (split_) split_->draw_interface(*session_, free_width);
  problems_.update(session_->error(), session_->warnings());
  problems_.draw({left + box_margin(), bar_clearance()}, free_width - left - 2 * box_margin(),
                 interface_shown_);
  if (help_shown_) key_help(editing_ ? std::vector<const Setting*>() : keyed_events(), editing_, free_width);
  draw_toast((left + free_width) / 2);
}

}  // namespace grotto::ui
