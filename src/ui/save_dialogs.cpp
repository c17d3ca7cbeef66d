#include "ui/save_dialogs.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <utility>

#include "edit/saving.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// One of `count` that share a row.
bool dialog_button(const char* label, int count, std::string_view key, ImU32 fill = color::field) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float row = ImGui::GetWindowWidth() - 2 * style.WindowPadding.x + style.ItemSpacing.x;
  ImGui::PushStyleColor(ImGuiCol_Button, fill);
  const bool chosen =
      ImGui::Button(label, {std::floor(row / static_cast<float>(count) - style.ItemSpacing.x), em(2)});
  ImGui::PopStyleColor();
  if (!key.empty()) tooltip(key);
  ImGui::SameLine();
  return chosen;
}

}  // namespace

bool SaveDialogs::would_lose_work(Session& session) {
  const Editor& editor = session.editor();
  return editor.document().file(0).on_disk ? editor.modified() : editor.text_modified();
}

void SaveDialogs::ask_before(std::function<void()> leave) {
  leave_ = std::move(leave);
  dialog_ = Dialog::Unsaved;
  error_.clear();
}

std::function<void()> SaveDialogs::take_answer() { return shown() ? nullptr : std::exchange(leave_, {}); }

void SaveDialogs::save(Session& session) {
  try {
    finish(session.save());
  } catch (const std::exception& error) {
    const auto* refusal = dynamic_cast<const NeedsNewName*>(&error);
    save_as(session, refusal != nullptr ? refusal->reason : "");
    if (refusal == nullptr) error_ = error.what();
  }
}

void SaveDialogs::save_as(Session& session, std::string reason) {
  dialog_ = Dialog::SaveAs;
  reason_ = std::move(reason);
  toast_errors([&] { path_ = suggested_file(session.editor().document(), session.world().name); });
  error_.clear();
  replaced_.clear();
  focus_path_ = true;
}

void SaveDialogs::finish(const Saved& saved) {
  dialog_ = Dialog::None;
  for (const Path& file : saved.files) announce_saved(file);
  toast(saved.describe());
  // The user should see what was left out before the scene closes.
  if (!saved.left_out.empty()) leave_ = {};
}

void SaveDialogs::write_as(Session& session) {
  Path file = path_;
  if (!file.has_extension()) file += ".json";
  try {
    finish(session.save_as(file, !replaced_.empty()));
  } catch (const std::exception& error) {
    const bool warned = !replaced_.empty();
    if (!warned && file.extension() == ".json")
      toast_errors([&] { replaced_ = replaced_by_save_as(session.editor().document(), file); });
    error_ = warned || replaced_.empty() ? error.what() : "";
    focus_path_ = true;
  }
}

void SaveDialogs::unsaved_dialog(Session& session, const Events& events) {
  text("Save your edits?", color::text, Font::Heading);
  wrapped(fmt::format("{} has edits that are not saved.", session.world().title));
  ImGui::Dummy({0, em(0.4F)});
  if (dialog_button("Discard", 3, "D") || events.pressed(GLFW_KEY_D)) dialog_ = Dialog::None;
  if (dialog_button("Cancel", 3, "Esc") || events.pressed(GLFW_KEY_ESCAPE)) *this = {};
  if (dialog_button("Save", 3, "Enter", color::filled) || events.entered()) save(session);
}

void SaveDialogs::save_as_dialog(Session& session, const Events& events) {
  text("Save as", color::text, Font::Heading);
  if (!reason_.empty()) wrapped(fmt::format("Choose where your version goes, since {}.", reason_));
  if (std::exchange(focus_path_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(room());
  if (ImGui::InputText("##path", &path_, ImGuiInputTextFlags_AutoSelectAll)) replaced_.clear();
  for (const Path& file : replaced_)
    wrapped(fmt::format("{} exists already.", file.string()), color::warning);
  if (!error_.empty()) wrapped(error_, color::error);
  ImGui::Dummy({0, em(0.4F)});
  if (dialog_button("Cancel", 2, "Esc") || events.pressed(GLFW_KEY_ESCAPE)) {
    *this = {};
    return;
  }
  // Replacing takes a click, so that a second Enter cannot do it.
  const bool chosen = replaced_.empty() ? dialog_button("Save", 2, "Enter", color::filled) || events.entered()
                                        : dialog_button("Replace", 2, "", color::error_panel);
  if (chosen && !path_.empty()) write_as(session);
}

// Not an ImGui modal, since 1.86 aborts when another window appears under one.
void SaveDialogs::draw(Session& session, const Events& events) {
  const bool in_front = std::exchange(in_front_, false);
  if (!shown()) return;
  if (!in_front) ImGui::SetNextWindowFocus();
  ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(0, 0, 0, 130));
  begin_box("shade", vec2(-em(1)), vec2(0), screen_size() + em(2));
  ImGui::End();
  ImGui::PopStyleColor();

  if (!in_front) ImGui::SetNextWindowFocus();
  const float width = std::clamp(screen_size().x - em(1), em(12), em(dialog_ == Dialog::SaveAs ? 34 : 24));
  begin_card("saving", screen_size() / 2.0F, width);
  in_front_ = ImGui::IsWindowFocused();
  dialog_ == Dialog::Unsaved ? unsaved_dialog(session, events) : save_as_dialog(session, events);
  end_card();
}

}  // namespace grotto::ui
