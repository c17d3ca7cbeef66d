#include "ui/console.h"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

#include "ui/take_keyboard.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_lines = 1000;
constexpr size_t max_line_length = 2000;
constexpr size_t max_suggestions = 12;

std::string common_start(const std::vector<std::string>& sorted) {
  const std::string& first = sorted.front();
  return {first.begin(), std::ranges::mismatch(first, sorted.back()).in1};
}

}  // namespace

void Console::toggle() {
  shown_ = !shown_;
  typing_ = false;
  scroll_down_ = true;
  if (shown_ && lines_.empty() && history_.empty())
    print("Type help for the commands. Tab completes, and the arrows recall earlier lines.", color::muted);
}

void Console::print(std::string line, ImU32 tint) {
  line.resize(std::min(line.size(), max_line_length));
  lines_.emplace_back(std::move(line), tint);
  if (lines_.size() > max_lines) lines_.pop_front();
  scroll_down_ = true;
}

// Goes as far as the choices agree, and then through them one by one.
std::string Console::completed(const std::string& line, const Commands& commands, CommandHost& host) {
  if (!cycled_ || offered_for_ != line) {
    offered_ = commands.complete(host, line);
    cycled_.reset();
  }
  const auto& words = offered_.words;
  if (words.empty()) return line;
  const std::string start = line.substr(0, offered_.start);
  if (words.size() == 1) return start + words[0] + ' ';
  std::string common = start + common_start(words);
  if (!cycled_ && common.size() > line.size() && common.starts_with(line)) return common;
  cycled_ = cycled_ ? (*cycled_ + 1) % words.size() : 0;
  return *(offered_for_ = start + words[*cycled_]);
}

std::string Console::recalled(int step, const std::string& line) {
  if (recalled_ == 0) unfinished_ = line;
  recalled_ = std::clamp<ptrdiff_t>(static_cast<ptrdiff_t>(recalled_) + step, 0, std::ssize(history_));
  return recalled_ == 0 ? unfinished_ : history_[history_.size() - recalled_];
}

void Console::type(ImGuiInputTextCallbackData& data, const Commands& commands, CommandHost& host) {
  if (data.EventFlag == ImGuiInputTextFlags_CallbackAlways) {
    if (!typing_) put_caret_at_end(data);
    return;
  }
  const std::string line(data.Buf, data.BufTextLen);
  const std::string wanted = data.EventFlag == ImGuiInputTextFlags_CallbackCompletion
                                 ? completed(line, commands, host)
                                 : recalled(data.EventKey == ImGuiKey_UpArrow ? 1 : -1, line);
  data.DeleteChars(0, data.BufTextLen);
  data.InsertChars(0, wanted.c_str());
}

void Console::draw_output(float height) {
  begin_child("output", {0, height});
  for (const auto& [line, tint] : lines_) {
    // Two spaces part a name from what it means.
    const size_t gap = line.find("  ");
    const size_t meaning = line.find_first_not_of(' ', gap);
    if (gap != 0 && gap < 40 && meaning != std::string::npos && tint == color::text &&
        line.find('\n') == std::string::npos) {
      text(std::string_view(line).substr(0, gap), color::text);
      ImGui::SameLine(std::max(em(16), ImGui::GetItemRectSize().x + em(1)));
      wrapped(std::string_view(line).substr(meaning), color::muted);
    } else {
      wrapped(line, tint);
    }
  }
  if (std::exchange(scroll_down_, false)) ImGui::SetScrollHereY(1);
  ImGui::EndChild();
}

void Console::draw_suggestions(const Commands& commands) {
  const auto command = commands.all().find(input_.substr(0, input_.find(' ')));
  const auto& words = offered_.words;
  if (words.empty() || (command != commands.all().end() && offered_.start == 0)) {
    const bool known = command != commands.all().end();
    return text(
        known ? fmt::format("{} {}: {}", command->first, command->second.arguments, command->second.doc) : "",
        color::muted, Font::Small);
  }
  const size_t first = cycled_.value_or(0) - std::min<size_t>(cycled_.value_or(0), 1);
  for (size_t i = first; i < std::min(words.size(), first + max_suggestions); ++i) {
    if (i > first) ImGui::SameLine(0, em(0.9F));
    const bool fits = i == first || ImGui::CalcTextSize(words[i].c_str()).x + em(4) < room();
    if (!fits || i + 1 == first + max_suggestions)
      return text(fmt::format("+{} more", words.size() - i), color::muted, Font::Small);
    text(words[i], cycled_ == i ? color::accent : color::muted, Font::Small);
  }
}

void Console::draw_input(const Commands& commands, CommandHost& host) {
  std::function<void(ImGuiInputTextCallbackData&)> on_key = [&](auto& data) { type(data, commands, host); };
  const auto callback = [](ImGuiInputTextCallbackData* data) {
    (*static_cast<decltype(on_key)*>(data->UserData))(*data);
    return 0;
  };
  if (!typing_ && !ImGui::IsAnyItemActive() && !any_popup_open()) take_keyboard(input_);
  ImGui::SetNextItemWidth(room());
  ImGui::InputTextWithHint("##command", "Command", &input_,
                           ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_CallbackHistory |
                               ImGuiInputTextFlags_CallbackAlways,
                           callback, &on_key);
  typing_ = ImGui::IsItemActive();
}

std::optional<std::string> Console::draw(const Commands& commands, CommandHost& host, Window& window,
                                         vec2 span) {
  const Events& events = window.events();
  const bool has_keys = shown_ && !any_popup_open() && (typing_ || !ImGui::IsAnyItemActive());
  const bool toggled = has_keys ? events.pressed(GLFW_KEY_GRAVE_ACCENT) || events.pressed(GLFW_KEY_ESCAPE)
                                : std::ranges::count(events.keys, GLFW_KEY_GRAVE_ACCENT) > 0;
  const bool entered = (has_keys || toggled) && events.entered();
  if (toggled) toggle();
  if (shown_ || toggled) window.take_keys();
  if (!shown_) return {};
  begin_box("console", {span.x + box_margin(), screen_size().y - bar_clearance()}, {0, 1},
            {std::max(span.y - span.x - 2 * box_margin(), em(12)), 0}, ImGuiWindowFlags_NoScrollbar);
  draw_output(std::clamp(screen_size().y * 0.3F, em(3), em(24)));
  ImGui::Separator();
  draw_input(commands, host);
  std::optional<std::string> line;
  if (entered && !input_.empty()) {
    if (history_.empty() || history_.back() != input_) history_.push_back(input_);
    print("> " + input_, color::accent);
    line = std::exchange(input_, {});
    recalled_ = 0;
  }
  if (std::exchange(offered_for_, input_) != input_) {
    offered_ = commands.complete(host, input_);
    cycled_.reset();
  }
  draw_suggestions(commands);
  ImGui::End();
  return line;
}

}  // namespace grotto::ui
