#include "ui/buffers_tab.h"

#include <fmt/core.h>

#include <cmath>

#include "tools/resource_tables.h"
#include "ui/widgets.h"

namespace grotto::ui {
namespace {

bool is_texture(const BufferInfo& buffer) { return buffer.format != "buffer"; }

std::string describe(const BufferInfo& buffer) {
  const std::string depth = buffer.size.z > 1 ? fmt::format(" x {}", buffer.size.z) : "";
  return fmt::format("{}, {} x {}{}, {}", buffer.format, buffer.size.x, buffer.size.y, depth,
                     size_in_bytes(buffer.bytes));
}

void index_row(const char* label, int& index, int count) {
  if (count < 2) return;
  double value = index;
  row_label(label);
  if (slider(label, value, {0, count - 1.0}, false, "%.0f")) index = static_cast<int>(std::lround(value));
}

void view_controls(const BufferInfo& buffer, BufferView& view) {
  ImGui::Indent();
  if (!buffer.doc.empty()) wrapped(buffer.doc, color::text, Font::Small);
  wrapped(describe(buffer), color::muted, Font::Small);
  double gain = view.gain;
  row_label("Gain");
  if (slider("gain", gain, {0.001, 1000}, true)) view.gain = static_cast<float>(gain);
  index_row("Level", view.level, buffer.levels);
  index_row("Layer", view.layer, buffer.size.z);
  ImGui::Unindent();
  ImGui::Spacing();
}

bool list_item(const std::string& name, bool chosen) {
  ImGui::Indent(em(0.4F));
  const bool pressed = ImGui::Selectable(name.c_str(), chosen);
  ImGui::Unindent(em(0.4F));
  return pressed;
}

}  // namespace

void buffers_tab(Session& session) {
  const std::vector<BufferInfo> buffers = session.buffers();
  BufferView& view = session.view;
  section("TEXTURES");
  if (list_item("The finished picture", view.name.empty())) view = {};
  for (const BufferInfo& buffer : buffers) {
    if (!is_texture(buffer)) continue;
    if (list_item(buffer.name, view.name == buffer.name)) view = {buffer.name};
    if (view.name == buffer.name) {
      view_controls(buffer, view);
    } else {
      tooltip(buffer.doc, describe(buffer));
    }
  }
  section("STORAGE BUFFERS");
  for (const BufferInfo& buffer : buffers) {
    if (is_texture(buffer)) continue;
    text(buffer.name, color::muted);
    if (!buffer.doc.empty()) tooltip(buffer.doc);
    text_at_right(size_in_bytes(buffer.bytes), color::muted);
  }
}

}  // namespace grotto::ui
