#include "ui/play_mode.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "base/output.h"
#include "play/game.h"
#include "play/run.h"
#include "ui/hud_paint.h"
#include "ui/notices.h"
#include "ui/play_hud.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr double saving_interval = 10;  // seconds; a crash loses no more than this
constexpr double reminder_seconds = 8;

void control_row(std::string_view action, std::string_view key, std::string_view button) {
  text(action);
  ImGui::SameLine(em(9.5F));
  text(key, color::accent);
  ImGui::SameLine(em(16.5F));
  text(button, color::muted);
}

void control_row(std::string_view words, play::Action action) {
  control_row(words, play::binding_of(action).key_name, play::binding_of(action).button_name);
}

void list_controls(const play::Game& game) {
  control_row("Move", "W A S D", "Left stick");
  control_row("Look", "Mouse, arrows", "Right stick");
  control_row("Jump; hold to glide", play::Action::Jump);
  control_row("Dive", play::Action::Dive);
  control_row("Sneak", play::Action::Sneak);
  control_row("Use", play::Action::Interact);
  for (const play::Hud::Prompt& ability : game.hud.abilities) {
    const auto* name = std::ranges::find(play::action_names, ability.key);
    const auto action = static_cast<play::Action>(name - play::action_names.begin());
    if (name != play::action_names.end() && action > play::Action::Interact)
      control_row(ability.text, action);
  }
  control_row("Pause", "Esc", "Start");
}

}  // namespace

PlayMode::PlayMode(Session& session, Window& window, Modes& modes, Path record)
    : session_(session), window_(window), modes_(modes), record_(std::move(record)) {
  session.run().controls = [this] { return controls_.take(); };
  const auto capture = [this] {
    window_.capture_pointer(true);
    controls_.clear();
  };
  const auto release = [this] {
    window_.capture_pointer(false);
    save_recording();
  };
  modes.add(Mode::Playing, {.enter = capture, .leave = release});
  modes.go(Mode::Playing);
}

PlayMode::~PlayMode() {
  modes_.go(Mode::Viewing);
  modes_.add(Mode::Playing, {});
  session_.run().controls = nullptr;
  if (!record_.empty() && exists(record_)) announce_saved(record_);
}

bool PlayMode::handle_input() {
  const auto pressed = [&](int key) { return std::ranges::count(window_.events().keys, key) > 0; };
  const bool replaying = session_.game()->steps() < session_.run().replay.inputs.size();
  if (replaying) controls_.clear();
  const bool start = controls_.poll(window_);
  const bool lost_focus = std::exchange(had_focus_, window_.focused()) && !window_.focused();
  if (start || pressed(GLFW_KEY_ESCAPE) || pressed(GLFW_KEY_F1))
    modes_.go(modes_.is(Mode::Playing) ? Mode::Paused : Mode::Playing);
  if (lost_focus) modes_.go(Mode::Paused);
  if (session_.time() > saved_at_ + saving_interval) save_recording();
  return !pressed(GLFW_KEY_TAB) && (modes_.is(Mode::Playing) || pause_menu());
}

void PlayMode::restart() {
  session_.run().replay.inputs.clear();
  session_.seek(0);
  saved_at_ = 0;
  modes_.go(Mode::Playing);
}

void PlayMode::save_recording() {
  saved_at_ = session_.time();
  if (record_.empty()) return;
  try {
    write_file(record_, session_.run().replay.format());
  } catch (const Error& error) {
    toast(error.what());
    print_diagnostic("error", error.what());  // the window may be closing
  }
}

bool PlayMode::pause_menu() {
  begin_card("paused", screen_size() / 2.0F);
  text("Paused", color::text, Font::Heading);
  list_controls(*session_.game());
  ImGui::Dummy({0, em(0.25F)});
  const ImVec2 size(em(6.7F), em(2));
  if (ImGui::Button("Resume", size)) modes_.go(Mode::Playing);
  ImGui::SameLine();
  if (ImGui::Button("Start again", size)) restart();
  ImGui::SameLine();
  const bool stop = ImGui::Button("Leave (Tab)", size);
  end_card();
  return !stop;
}

void PlayMode::opening_reminder() const {
  const float opacity = std::min(static_cast<float>(reminder_seconds - session_.time()), 1.0F);
  if (opacity <= 0) return;
  const std::array<std::array<std::string, 2>, 4> rows{
      {{"W A S D", "Move"}, {with_keys("{jump}"), "Jump"}, {"Esc", "All controls"}, {"Tab", "Leave"}}};
  const vec2 corner(screen_size().x - box_margin() - em(11.5F), screen_size().y / 2 - em(3.2F));
  paint_plate(corner, corner + vec2(em(11.5F), em(6.4F)), opacity);
  vec2 pen = corner + vec2(em(0.9F), em(0.65F));
  for (const auto& [key, action] : rows) {
    paint_text(pen, vec2(0), key, faded(color::accent, opacity));
    paint_text(pen + vec2(em(4.6F), 0), vec2(0), action, faded(color::text, opacity));
    pen.y += em(1.35F);
  }
}

void PlayMode::draw_hud() const {
  if (modes_.is(Mode::Paused))
    return hud_layer().AddRectFilled({}, im(screen_size()), faded(color::backdrop, 0.5F));
  const play::Game& game = *session_.game();
  play::Hud hud = game.hud;
  for (auto* prompts : {&hud.prompts, &hud.abilities}) {
    for (play::Hud::Prompt& prompt : *prompts) prompt.key = with_keys("{" + prompt.key + "}");
  }
  hud.notice = with_keys(hud.notice);
  ui::draw_hud(hud, game.missions, session_.camera);
  opening_reminder();
}

}  // namespace grotto::ui
