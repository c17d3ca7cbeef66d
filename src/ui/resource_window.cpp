#include "ui/resource_window.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ui/notices.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

ImU32 tint_of(const ResourceTable::Row& row) {
  constexpr std::array tints{color::muted, color::warning, color::accent};
  return row.remarks.empty() ? color::text : tints[static_cast<size_t>(row.remarks.front().mark)];
}

// What decides the tables: the load, the edits, and the settings that switch effects or name textures.
std::vector<uint64_t> state_of(Session& session) {
  uint64_t names = 0;
  for (const Setting& setting : session.settings().all()) {
    if (const auto& value = setting.from(Source::User))
      names = names * 31 + std::hash<std::string>()(setting.path() + setting.param().format(*value));
  }
  return {static_cast<uint64_t>(session.generation()), session.editor().document().revision(), names};
}

// Measured over all rows, since ImGui would fit only those in view.
std::vector<float> column_widths(const ResourceTable& table) {
  std::vector<float> widths;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    float& width = widths.emplace_back(ImGui::CalcTextSize(table.columns[column].key.c_str()).x + em(1.2F));
    for (const ResourceTable::Row& row : table.rows)
      width = std::max(width, ImGui::CalcTextSize(row.cells[column].text.c_str()).x + em(0.4F));
  }
  return widths;
}

void draw_row(const ResourceTable& table, const ResourceTable::Row& row) {
  ImGui::TableNextRow();
  for (size_t column = 0; column < row.cells.size(); ++column) {
    if (!ImGui::TableNextColumn()) continue;
    const ResourceTable::Cell& cell = row.cells[column];
    if (table.columns[column].numeric)
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                           std::max(room() - ImGui::CalcTextSize(cell.text.c_str()).x, 0.0F));
    const std::string& key = table.columns[column].key;
    text(cell.text,
         column == 0 || key == "marks"   ? tint_of(row)
         : table.columns[column].numeric ? color::text
                                         : color::muted,
         Font::Small);
    const std::string& notes = row.cells.back().text;
    if (column == 0 && !row.remarks.empty()) tooltip(notes);
    if (cell.full.size() > cell.text.size()) tooltip(cell.full);
  }
}

}  // namespace

void ResourceWindow::refresh(Session& session) {
  // Not during a drag, nor more than a few times a second, since a large scene takes a moment.
  if (!tables_.empty() && (ImGui::IsAnyMouseDown() || ImGui::GetTime() < taken_at_ + 0.25)) return;
  if (session.editor().pending()) return;
  taken_at_ = ImGui::GetTime();
  if (const auto state = state_of(session); std::exchange(taken_for_, state) == state) return;
  toast_errors([&] {
    const Inventory inventory = take_inventory(session.world(), session.library(), session.warnings());
    tables_ = tables_of(inventory);
    summary_ = summary_of(inventory);
    table_is_new_ = true;
  });
}

bool ResourceWindow::passes(const ResourceTable::Row& row) const {
  if (marked_only_ && row.remarks.empty() && table_ + 1 < std::ssize(tables_)) return false;
  return std::ranges::any_of(row.cells, [&](const ResourceTable::Cell& cell) {
    return (cell.full.empty() ? cell.text : cell.full).find(query_) != std::string::npos;
  });
}

void ResourceWindow::filter_row() {
  const char* label = "Marked only";
  ImGui::SetNextItemWidth(room() - ImGui::CalcTextSize(label).x - switch_width() - em(1));
  ImGui::InputTextWithHint("##filter", "Filter by any column", &query_);
  ImGui::SameLine(0, em(0.6F));
  text(label, color::muted);
  ImGui::SameLine();
  ui::toggle("marked", marked_only_);
  tooltip("Only what is unused, oversized or could be batched");
}

void ResourceWindow::draw_table(ResourceTable& table) {
  constexpr ImGuiTableFlags flags = ImGuiTableFlags_Sortable | ImGuiTableFlags_ScrollX |
                                    ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                                    ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX;
  const float height = ImGui::GetContentRegionAvail().y - em(1.3F);
  if (!ImGui::BeginTable(table.name.c_str(), static_cast<int>(table.columns.size()), flags, {0, height}))
    return;
  if (table_is_new_) widths_ = column_widths(table);
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const auto& [key, numeric] = table.columns[column];
    ImGui::TableSetupColumn(title_of(key).c_str(),
                            (column == 1 ? ImGuiTableColumnFlags_DefaultSort : 0) |
                                (numeric ? ImGuiTableColumnFlags_PreferSortDescending : 0),
                            widths_[column]);
  }
  ImGui::TableSetupScrollFreeze(1, 1);
  ImGui::TableHeadersRow();
  ImGuiTableSortSpecs& order = *ImGui::TableGetSortSpecs();
  if ((std::exchange(order.SpecsDirty, false) || table_is_new_) && order.SpecsCount > 0)
    table.sort(order.Specs[0].ColumnIndex, order.Specs[0].SortDirection == ImGuiSortDirection_Descending);
  table_is_new_ = false;

  std::vector<const ResourceTable::Row*> rows;
  for (const ResourceTable::Row& row : table.rows) {
    if (passes(row)) rows.push_back(&row);
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_row(table, *rows[i]);
  }
  ImGui::EndTable();
}

void ResourceWindow::draw(Session& session, vec2 span) {
  if (!open_) return;
  refresh(session);
  if (tables_.empty()) return;
  const vec2 corner(span.x + box_margin(), bar_clearance());
  const vec2 size(std::clamp(span.y - corner.x - box_margin(), em(20), em(64)),
                  std::clamp(screen_size().y - 2 * bar_clearance(), em(12), em(34)));
  begin_box("resources", corner, vec2(0), size, ImGuiWindowFlags_NoScrollbar);
  std::vector<std::string> names;
  names.reserve(tables_.size());
  for (const ResourceTable& table : tables_)
    names.push_back(fmt::format("{}  {}", title_of(table.name), table.rows.size()));
  table_is_new_ |= segments(names, table_, room() - em(4));
  ImGui::SameLine();
  if (ImGui::Button("Close", {room(), 0})) open_ = false;
  filter_row();
  push_font(font(Font::Small));
  ImGui::PushStyleColor(ImGuiCol_TableHeaderBg, color::card);
  ImGui::PushStyleColor(ImGuiCol_TableRowBgAlt, IM_COL32(255, 255, 255, 6));
  ImGui::PushStyleColor(ImGuiCol_TableBorderStrong, color::line);
  draw_table(tables_[table_]);
  ImGui::PopStyleColor(3);
  ImGui::PopFont();
  push_font(font(Font::Small));
  draw_clipped(cursor(), room(), color::muted, summary_);
  ImGui::PopFont();
  ImGui::End();
}

}  // namespace grotto::ui
