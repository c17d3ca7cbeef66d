#include "ui/notices.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/output.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_warnings_shown = 4;
constexpr size_t max_error_length = 1500;

struct Toast {
  std::string message;
  double until = 0;
} last_toast;

}  // namespace

void toast(const std::string& message) { last_toast = {message, ImGui::GetTime() + 4}; }

void toast_errors(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    toast(error.what());
  }
}

void announce_saved(const Path& file) {
  fmt::print("{}\n", absolute(file).string());
  std::fflush(stdout);
  toast("Saved " + absolute(file).string());
}

void draw_toast(float x) {
  if (ImGui::GetTime() >= last_toast.until) return;
  begin_box("toast", {x, screen_size().y - bar_clearance()}, {0.5, 1}, vec2(0),
            ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos(std::min(em(36), 2 * x - em(2)));
  text(last_toast.message);
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void error_card(const std::string& heading, const std::string& error) {
  text(heading, color::error, Font::Strong);
  wrapped(std::string_view(error).substr(0, max_error_length), color::text);
}

void loading_notice(const std::string& name) {
  begin_box("loading", screen_size() / 2.0F, vec2(0.5), vec2(0), ImGuiWindowFlags_NoInputs);
  text("Opening " + name, color::text, Font::Heading);
  text("Building shapes and compiling shaders", color::muted);
  ImGui::End();
}

void Problems::update(const std::string& error, const std::vector<std::string>& warnings) {
  if (error != error_ && !error.empty()) print_diagnostic("error", error);
  error_ = error;
  if (warnings == warnings_) return;
  for (const std::string& warning : warnings) print_diagnostic("warning", warning);
  warnings_ = warnings;
  dismissed_ = false;
}

void Problems::draw(vec2 corner, float width, bool with_warnings) {
  const vec2 size(std::clamp(width, em(12), em(48)), 0);
  if (!error_.empty()) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, color::error_panel);
    begin_box("error", corner, vec2(0), size, ImGuiWindowFlags_NoFocusOnAppearing);
    error_card("The last good version is still running", error_);
    corner.y += ImGui::GetWindowHeight() + box_margin();
    ImGui::End();
    ImGui::PopStyleColor();
  }
  if (warnings_.empty() || dismissed_ || !with_warnings) return;
  begin_box("warnings", corner, vec2(0), size, ImGuiWindowFlags_NoFocusOnAppearing);
  text(fmt::format("{} warning{}", warnings_.size(), warnings_.size() > 1 ? "s" : ""), color::warning,
       Font::Strong);
  ImGui::SameLine();
  dismissed_ = ImGui::SmallButton("Dismiss");
  for (size_t i = 0; i < std::min(warnings_.size(), max_warnings_shown); ++i) {
    wrapped(warnings_[i], color::text, Font::Small);
  }
  ImGui::End();
}

}  // namespace grotto::ui
