#include "ui/gallery.h"

#include <algorithm>
#include <utility>

#include "base/output.h"
#include "scene/world.h"
#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// As many whole words as fit in a box, in the current font.
std::string fitted(std::string words, vec2 size) {
  const auto fits = [&](const std::string& some) {
    return ImGui::CalcTextSize(some.c_str(), nullptr, false, size.x).y <= size.y;
  };
  if (fits(words)) return words;
  while (words.find(' ') != std::string::npos && !fits(words + "...")) words.resize(words.rfind(' '));
  return words + "...";
}

void draw_words(const std::string& words, Font face, ImU32 tint, vec2 at, float width, float lines) {
  push_font(font(face));
  const std::string shown = fitted(words, {width, lines * ImGui::GetFontSize() + 1});
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), im(at), tint, shown.c_str(),
                                      nullptr, width);
  ImGui::PopFont();
}

}  // namespace

void Gallery::refresh(const std::vector<Path>& effect_folders) {
  scenes_.clear();
  demos_.clear();
  try {
    for (const SceneSummary& scene : list_scenes(home_folder())) {
      scenes_.push_back({scene.name, scene.title.empty() ? title_of(scene.name) : scene.title,
                         scene.description, scene.file});
    }
    Inputs inputs;
    const Library library(home_folder(), effect_folders, inputs);
    for (const auto& [name, effect] : library.effects()) {
      if (effect.pipeline) continue;
      const bool taken = std::ranges::count(scenes_, name, &Card::picture) > 0;
      demos_.push_back({taken ? name + "-demo" : name, title_of(name),
                        effect.error ? effect.error->what() : effect.summary, "demo:" + name});
    }
  } catch (const std::exception& error) {
    show_error("The gallery is incomplete", error.what());
  }
}

void Gallery::show_error(const std::string& heading, const std::string& error) {
  print_diagnostic("error", error);
  error_heading_ = heading;
  error_ = error;
}

void Gallery::draw_error() {
  if (error_.empty()) return;
  ImGui::PushStyleColor(ImGuiCol_WindowBg, color::error_panel);
  begin_box("gallery error", {screen_size().x / 2, screen_size().y - box_margin()}, {0.5, 1},
            {std::min(screen_size().x - 2 * box_margin(), em(48)), 0});
  error_card(error_heading_, error_);
  if (ImGui::Button("Dismiss") || picked_) error_.clear();
  ImGui::End();
  ImGui::PopStyleColor();
}

void Gallery::draw_card(const Card& card, float width) {
  const vec2 corner = cursor();
  const vec2 picture(width, std::floor(width * 9 / 16));
  const vec2 size = picture + vec2(0, em(5.6F));
  if (ImGui::InvisibleButton(card.target.c_str(), im(size))) picked_ = card;
  if (!ImGui::IsItemVisible()) return;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = em(0.6F);
  const Thumbnail& thumbnail = thumbnails_.try_emplace(card.picture, card.picture).first->second;
  draw.AddRectFilled(im(corner), im(corner + size), color::card, rounding);
  draw.AddImageRounded(texture_id(thumbnail.texture()), im(corner), im(corner + picture), {0, 0}, {1, 1},
                       IM_COL32_WHITE, rounding, ImDrawFlags_RoundCornersTop);
  const vec2 words = corner + vec2(em(0.85F), picture.y + em(0.6F));
  draw_words(card.title, Font::Heading, color::text, words, width - em(1.7F), 1);
  draw_words(card.description, Font::Small, color::muted, words + vec2(0, em(1.65F)), width - em(1.7F), 3);
  if (!ImGui::IsItemHovered()) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  draw.AddRect(im(corner), im(corner + size), color::accent, rounding, 0, em(0.125F));
}

void Gallery::draw_grid(const char* heading, const std::vector<Card>& cards, float card_width) {
  if (cards.empty()) return;
  ImGui::Dummy({0, em(0.5F)});
  text(heading, color::text, Font::Heading);
  ImGui::Spacing();
  const float gap = em(1);
  const float columns = std::max(1.0F, std::round((room() + gap) / (card_width + gap)));
  const float width = std::max(std::floor((room() + gap) / columns - gap), em(6));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  for (size_t i = 0; i < cards.size(); ++i) {
    if (i % static_cast<size_t>(columns) != 0) ImGui::SameLine();
    draw_card(cards[i], width);
  }
  ImGui::PopStyleVar();
}

std::optional<Gallery::Card> Gallery::draw() {
  const float side = std::floor(std::max(screen_size().x * 0.04F, (screen_size().x - em(100)) / 2));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {side, em(1.5F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  begin_box("gallery", vec2(0), vec2(0), screen_size(),
            ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(2);
  text("Grotto", color::text, Font::Title);
  wrapped(
      "Real-time game effects to take apart, change and time. Pick a card, or drop a scene or an OBJ file "
      "here.");
  draw_grid("Scenes", scenes_, em(25));
  draw_grid("Effects", demos_, em(16));
  ImGui::End();
  draw_error();
  return std::exchange(picked_, std::nullopt);
}

}  // namespace grotto::ui
