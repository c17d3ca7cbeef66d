#include "ui/quick_access.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "edit/options.h"
#include "ui/list_row.h"
#include "ui/notices.h"
#include "ui/take_keyboard.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

// A match in a title beats any in a detail.
constexpr size_t detail_cost = 500;

int presses(const Events& events, int key) {
  return static_cast<int>(std::ranges::count(events.keys, key) + std::ranges::count(events.text_keys, key));
}

std::vector<Layer> layers_of(Session* session) {
  return session != nullptr ? additive_layers(session->editor().document(), session->world())
                            : std::vector<Layer>();
}

std::string switch_title(const Layer& layer) {
  return (layer.shown ? "Hide layer " : "Show layer ") + layer.file.stem().string();
}

void switch_layer(Session& session, const Layer& layer) {
  toast_errors([&] { show_layer(session.editor(), layer.file, !layer.shown); });
}

void layer_rows(Session& session) {
  const std::vector<Layer> layers = layers_of(&session);
  if (!layers.empty()) section("LAYERS");
  for (const Layer& layer : layers) {
    bool shown = layer.shown;
    if (toggle(layer.file.c_str(), shown)) switch_layer(session, layer);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(layer.file.stem().string(), layer.shown ? color::text : color::muted);
    tooltip(layer.contents, layer.file.string());
  }
}

// It always has the keyboard. Returns whether the text changed.
bool search_box(std::string& query) {
  const std::string before = query;
  bool arriving = !ImGui::IsAnyItemActive();
  if (arriving) take_keyboard(query);
  const auto keep_text = [](ImGuiInputTextCallbackData* data) {
    if (*static_cast<bool*>(data->UserData)) put_caret_at_end(*data);
    return 0;
  };
  ImGui::SetNextItemWidth(room());
  ImGui::InputTextWithHint("##query", "Search scenes, files, demos and layers", &query,
                           ImGuiInputTextFlags_CallbackAlways, keep_text, &arriving);
  return query != before;
}

// The fuzzy part of a search would find almost anything in a long detail.
std::optional<size_t> cost_of(const std::string& query, const std::string& title, const std::string& detail) {
  const auto in_title = match_cost(query, title);
  const auto in_both = match_cost(query, title + " " + detail, Spread::Refused);
  if (!in_both) return in_title;
  return std::min(in_title.value_or(SIZE_MAX), *in_both + detail_cost);
}

}  // namespace

QuickAccess::QuickAccess() : recent_(Options::usual_file().parent_path() / "recent.json") {}

void QuickAccess::opened(const std::string& target) const {
  if (std::error_code missing; std::filesystem::is_regular_file(target, missing)) recent_.add(target);
}

void QuickAccess::look_around(const Session* session) {
  destinations_ = list_destinations(recent_.read(), home_folder(), ".",
                                    session != nullptr ? &session->library() : nullptr);
}

void QuickAccess::go(const Destination& destination) {
  picked_ = destination;
  ImGui::CloseCurrentPopup();
}

void QuickAccess::menu(Session* session) {
  const auto action = [](const char* label, const char* keys, bool& wanted) {
    if (!list_row(label, keys)) return;
    wanted = true;
    ImGui::CloseCurrentPopup();
  };
  action("Search", "Ctrl+P", wants_palette_);
  action("Resources", "F7", wants_resources);
  if (session != nullptr) layer_rows(*session);
  for (const auto& [kind, heading] :
       {std::pair(Destination::Kind::Recent, "RECENT"), {Destination::Kind::Scene, "SCENES"}}) {
    if (std::ranges::count(destinations_, kind, &Destination::kind) > 0) section(heading);
    for (const Destination& destination : destinations_) {
      if (destination.kind != kind) continue;
      if (list_row(destination.title, Path(destination.detail).filename())) go(destination);
      if (kind == Destination::Kind::Recent) tooltip(destination.target);
    }
  }
}

std::vector<QuickAccess::Match> QuickAccess::matches(const std::vector<Layer>& layers) const {
  std::vector<Match> found;
  for (const Destination& destination : destinations_) {
    if (const auto cost = cost_of(query_, destination.title, destination.detail))
      found.push_back({*cost, &destination});
  }
  for (const Layer& layer : layers) {
    if (const auto cost = cost_of(query_, switch_title(layer), "")) found.push_back({*cost, nullptr, &layer});
  }
  std::ranges::stable_sort(found, {}, &Match::cost);
  return found;
}

void QuickAccess::palette(Session* session, const Events& events) {
  const bool typed = search_box(query_);
  const std::vector<Layer> layers = layers_of(session);
  const std::vector<Match> found = matches(layers);
  const int moved = presses(events, GLFW_KEY_DOWN) - presses(events, GLFW_KEY_UP);
  highlighted_ = std::max(std::min<int>((typed ? 0 : highlighted_) + moved, std::ssize(found) - 1), 0);

  std::optional<Match> chosen;
  const float rows = std::clamp(static_cast<float>(found.size()), 1.0F, 14.0F);
  begin_child("matches", {0, std::min(rows * em(1.4F), std::max(screen_size().y - em(9), em(2)))});
  if (found.empty()) text("Nothing matches", color::muted);
  for (int i = 0; i < std::ssize(found); ++i) {
    const auto& [cost, destination, layer] = found[i];
    const bool clicked = destination != nullptr
                             ? list_row(destination->title, destination->detail, i == highlighted_)
                             : list_row(switch_title(*layer), layer->contents, i == highlighted_);
    if (clicked || (events.entered() && i == highlighted_)) chosen = found[i];
    if (i == highlighted_ && (typed || moved != 0)) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  if (!chosen) return;
  if (chosen->destination != nullptr) return go(*chosen->destination);
  switch_layer(*session, *chosen->layer);
  ImGui::CloseCurrentPopup();
}

std::optional<Destination> QuickAccess::draw(Session* session, const Events& events) {
  const bool escapes = events.pressed(GLFW_KEY_ESCAPE);
  if (std::exchange(wants_menu_, false)) {
    look_around(session);
    ImGui::OpenPopup("scenes");
  }
  const vec2 corner(box_margin(), em(3.5F));
  ImGui::SetNextWindowPos(im(corner));
  ImGui::SetNextWindowSizeConstraints({em(17), 0},
                                      {em(17), std::max(screen_size().y - corner.y - box_margin(), 1.0F)});
  shown_ = ImGui::BeginPopup("scenes");
  if (shown_) {
    menu(session);
    if (escapes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }

  if (std::exchange(wants_palette_, false) ||
      std::ranges::count(events.shortcuts, GLFW_KEY_P | with_control) > 0) {
    look_around(session);
    query_.clear();
    highlighted_ = 0;
    ImGui::OpenPopup("palette");
  }
  ImGui::SetNextWindowPos({screen_size().x / 2, bar_clearance()}, ImGuiCond_Always, {0.5, 0});
  ImGui::SetNextWindowSize({std::min(em(34), screen_size().x), 0});
  if (ImGui::BeginPopup("palette")) {
    shown_ = true;
    palette(session, events);
    if (escapes) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  return std::exchange(picked_, {});
}

}  // namespace grotto::ui
