#include <GLFW/glfw3.h>

#include "ui/hud_paint.h"
#include "ui/scene_view.h"
#include "ui/widgets.h"

// How an open scene goes into play and out of it.
namespace grotto::ui {

void SceneView::toggle_play() {
  const bool playing = !play_;
  toast_errors([&] {
    set_editing(false);
    play_.reset();  // first, so that the recording is saved
    session_->set_playing(playing);
    split_.reset();
    playback_ = {};
    if (!playing) camera_.choose(*session_, camera_.chosen());
  });
  if (session_->game() != nullptr) play_.emplace(*session_, window_, modes_, Path());
}

// The next frame loads the scene again, which the first time can take seconds.
void SceneView::warn_of_loading() const {
  if (!play_toggled_) return;
  hud_layer().AddRectFilled({}, im(screen_size()), faded(color::backdrop, 0.6F));
  paint_text(screen_size() / 2.0F, vec2(0.5F), "Loading", color::text, Font::Heading);
}

void SceneView::play_frame() {
  play_toggled_ = !play_->handle_input();
  for (const int key : window_.events().keys) {
    if (key == GLFW_KEY_F2 || key == GLFW_KEY_F12) press(key);
  }
  playback_.paused = modes_.is(Mode::Paused);
  draw_picture();
  if (interface_shown_) play_->draw_hud();
  problems_.update(session_->error(), session_->warnings());
  problems_.draw({box_margin(), bar_clearance()}, screen_size().x - 2 * box_margin(), false);
  draw_toast(screen_size().x / 2);
}

}  // namespace grotto::ui
