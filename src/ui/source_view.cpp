#include "ui/source_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {

void SourceView::read() {
  lines_.clear();
  toast_errors([&] {
    std::istringstream code(Inputs().text(file_));
    for (std::string line; std::getline(code, line);) lines_.push_back(line);
  });
  marked_last_ = std::min(marked_first_, static_cast<int>(lines_.size()));
  std::ptrdiff_t open_braces = 0;
  for (; marked_last_ > 0 && marked_last_ < std::ssize(lines_); ++marked_last_) {
    const std::string& line = lines_[marked_last_ - 1];
    open_braces += std::ranges::count(line, '{') - std::ranges::count(line, '}');
    if (open_braces <= 0 && line.find('}') != std::string::npos) break;
  }
}

void SourceView::draw_line(int number) const {
  if (number >= marked_first_ && number <= marked_last_) {
    const vec2 size(ImGui::GetWindowWidth() + ImGui::GetScrollX(), ImGui::GetTextLineHeightWithSpacing());
    ImGui::GetWindowDrawList()->AddRectFilled(im(cursor()), im(cursor() + size), color::field);
  }
  const std::string_view line = lines_[number - 1];
  const size_t comment = std::min(line.find("//"), line.size());
  const bool declares = line.starts_with('#') || line.starts_with("uniform ");
  text(fmt::format("{:3}  ", number), color::muted, Font::Code);
  ImGui::SameLine(0, 0);
  text(line.substr(0, comment), declares ? color::warning : color::text, Font::Code);
  ImGui::SameLine(0, 0);
  text(line.substr(comment), color::accent, Font::Code);
}

void SourceView::draw(vec2 corner, vec2 size) {
  if (const Stamp stamp = Stamp::of(file_); std::exchange(stamp_, stamp) != stamp) read();
  begin_box("source", corner, vec2(0), size, ImGuiWindowFlags_NoScrollbar);
  if (ImGui::Button("Copy path")) ImGui::SetClipboardText(absolute(file_).c_str());
  tooltip("Save it in your editor, and the scene follows", absolute(file_).string());
  ImGui::SameLine(0, em(0.6F));
  text((file_.parent_path().filename() / file_.filename()).string(), color::text, Font::Strong);
  begin_child("code", vec2(0), ImGuiWindowFlags_HorizontalScrollbar);
  push_font(font(Font::Code));
  const float row = ImGui::GetTextLineHeightWithSpacing();
  if (frames_to_scroll_ > 0) {
    --frames_to_scroll_;
    ImGui::SetScrollX(0);
    ImGui::SetScrollY(row * static_cast<float>(std::max(marked_first_ - 4, 0)));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(lines_.size()), row);
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_line(i + 1);
  }
  ImGui::PopFont();
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace grotto::ui
