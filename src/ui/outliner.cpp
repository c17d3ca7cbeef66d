#include "ui/outliner.h"

#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "edit/picking.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

constexpr size_t max_range = 2000;
// In a longer list, a search is repeated only when items come or go.
constexpr size_t searched_after_each_edit = 5000;

bool holds(const std::string& text, const std::string& word) {
  return strcasestr(text.c_str(), word.c_str()) != nullptr;
}

}  // namespace

// An item matches by any of its text, such as its material or a tag, and by its kind and its layer.
void Outliner::search(const Document& document) {
  const size_t count = placement_count(document);
  const bool edited = searched_revision_ != document.revision() && count < searched_after_each_edit;
  if (query_.empty() || (searched_ == std::pair(query_, count) && !edited)) return;
  searched_ = {query_, count};
  searched_revision_ = document.revision();
  matches_.clear();
  size_t placement = 0;
  for (const std::string list : {"objects", "lights", "scatter"}) {
    for (const size_t file : document.order()) {
      const JsonText* items = document.find({file, {list}});
      const bool all = holds(list, query_) || (file != 0 && holds(document.file(file).path.stem(), query_));
      for (size_t i = 0; items != nullptr && i < items->entries().size(); ++i, ++placement) {
        if (all || holds(items->entries()[i].value.text(), query_)) matches_.push_back(placement);
      }
    }
  }
}

bool Outliner::draw_row(const Document& document, Selection& selection, size_t row) {
  const auto item = address_of(document, placement_at(row));
  if (!item) return false;
  const std::string& list = item->path[0].key;
  const bool chosen = selection.has(document.id_of(*item));
  const vec2 at = cursor();
  const float width = room();
  ImGui::PushID(static_cast<int>(row));
  ImGui::PushStyleColor(ImGuiCol_Header, color::filled);
  ImGui::PushStyleColor(ImGuiCol_HeaderHovered, chosen ? color::filled : color::field);
  const bool clicked = ImGui::Selectable("##row", chosen);
  ImGui::PopStyleColor(2);
  ImGui::PopID();
  const bool opened = ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);

  const std::string layer = item->file == 0 ? "" : document.file(item->file).path.stem().string();
  const std::string note = layer.substr(0, 18);
  push_font(font(Font::Small));
  const float note_width = ImGui::CalcTextSize(note.c_str()).x;
  ImGui::GetWindowDrawList()->AddText(im(at + vec2(width - note_width - em(0.3F), em(0.1F))),
                                      chosen ? color::text : color::muted, note.c_str());
  ImGui::PopFont();
  draw_icon(list == "lights"    ? Icon::Light
            : list == "scatter" ? Icon::Scatter
                                : Icon::Object,
            at + vec2(em(0.7F), ImGui::GetFontSize() / 2), list == "lights" ? color::warning : color::muted);
  draw_clipped(at + vec2(em(1.6F), 0), width - note_width - em(2.2F), color::text,
               label_of(*document.find(*item), list));

  if (!clicked) return opened;
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.KeyCtrl) selection.clear();
  if (!io.KeyShift) anchor_row_ = row;
  const size_t last = std::min(std::max(anchor_row_, row),
                               (query_.empty() ? placement_count(document) : matches_.size()) - 1);
  const size_t first = std::min(anchor_row_, row);
  for (size_t i = first; i <= last && i < first + max_range; ++i) {
    if (const auto other = address_of(document, placement_at(i)); other && i != row)
      selection.add(document, *other);
  }
  selection.toggle(document, *item);
  return opened;
}

bool Outliner::draw(const Document& document, Selection& selection, float height) {
  const size_t count = placement_count(document);
  ImGui::SetNextItemWidth(room());
  const bool retyped = ImGui::InputTextWithHint(
      "##find", fmt::format("Search {} item{}", count, count == 1 ? "" : "s").c_str(), &query_,
      ImGuiInputTextFlags_AutoSelectAll);
  if (retyped) scroll_to(0);
  search(document);
  const size_t rows = query_.empty() ? count : matches_.size();
  const float row_height = ImGui::GetTextLineHeightWithSpacing();
  begin_child("outliner", {0, std::min(height, row_height * static_cast<float>(std::max<size_t>(rows, 1)))});
  if (const auto wanted = std::exchange(wanted_, {})) {
    const size_t row =
        query_.empty() ? *wanted : std::ranges::lower_bound(matches_, *wanted) - matches_.begin();
    ImGui::SetScrollY(std::max(row_height * (static_cast<float>(row) + 0.5F) - height / 2, 0.0F));
  }
  bool opened = false;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows), row_height);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      opened |= draw_row(document, selection, row);
  }
  if (rows == 0) text(count == 0 ? "The scene is empty." : "Nothing holds these letters.", color::muted);
  ImGui::EndChild();
  return opened;
}

}  // namespace grotto::ui
