#include "tools/resource_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tools/advice.h"

namespace grotto {
namespace {

using Cell = ResourceTable::Cell;

Cell words(const std::string& text) { return {text, json_quote(text)}; }
Cell count(size_t number) {
  return {std::to_string(number), std::to_string(number), static_cast<double>(number)};
}

Cell bytes(size_t number) {
  Cell cell = count(number);
  cell.text = size_in_bytes(number);
  return cell;
}

// For a shape that was never built.
Cell unless_zero(const Cell& cell) { return cell.number == 0 ? Cell{"", "null"} : cell; }

// The file's own name and its folder's are enough to read; JSON has the whole path.
Cell path(const Path& file) {
  return {file.parent_path().filename() / file.filename(), json_quote(file.string()), 0, file};
}

template <class Names>
std::string json_array(const Names& names) {
  std::vector<std::string> quoted;
  quoted.reserve(names.size());
  for (const std::string& name : names) quoted.push_back(json_quote(name));
  return fmt::format("[{}]", fmt::join(quoted, ", "));
}

Cell names(const std::set<std::string>& all) {
  return {listed(all), json_array(all), 0, fmt::format("{}", fmt::join(all, ", "))};
}

void add_row(ResourceTable& table, const ResourceUse& use, std::vector<Cell> cells) {
  std::set<std::string> marks;
  std::vector<std::string> notes;
  for (const Remark& remark : use.remarks) {
    marks.insert(mark_name(remark.mark));
    notes.push_back(remark.why);
  }
  cells.insert(cells.begin(), words(use.name));
  cells.push_back(names(marks));
  cells.push_back({fmt::format("{}", fmt::join(notes, "; ")), json_array(notes)});
  table.rows.push_back({std::move(cells), use.remarks});
}

ResourceTable table_with(const std::string& name, std::vector<ResourceTable::Column> columns) {
  columns.insert(columns.begin(), {"name"});
  columns.insert(columns.end(), {{"marks"}, {"notes"}});
  return {name, std::move(columns)};
}

ResourceTable texture_table(const std::vector<TextureUse>& textures) {
  ResourceTable table = table_with("textures", {{"bytes", true},
                                                {"width", true},
                                                {"height", true},
                                                {"objects", true},
                                                {"materials"},
                                                {"effects"},
                                                {"file"}});
  for (const TextureUse& use : textures) {
    add_row(table, use,
            {bytes(use.bytes), count(use.size.x), count(use.size.y), count(use.objects), names(use.materials),
             names(use.effects), path(use.source)});
  }
  return table;
}

ResourceTable material_table(const std::vector<MaterialUse>& materials) {
  ResourceTable table =
      table_with("materials", {{"objects", true}, {"effects"}, {"blend"}, {"textures"}, {"source"}});
  for (const MaterialUse& use : materials) {
    add_row(
        table, use,
        {count(use.objects), names(use.effects), words(use.blend), names(use.textures), words(use.source)});
  }
  return table;
}

ResourceTable mesh_table(const std::vector<MeshUse>& meshes) {
  ResourceTable table = table_with("meshes", {{"bytes", true},
                                              {"triangles", true},
                                              {"vertices", true},
                                              {"objects", true},
                                              {"batches", true},
                                              {"materials"},
                                              {"placed_by"},
                                              {"source"}});
  for (const MeshUse& use : meshes) {
    add_row(table, use,
            {unless_zero(bytes(use.bytes)), unless_zero(count(use.triangles)),
             unless_zero(count(use.vertices)), count(use.objects), count(use.batches), names(use.materials),
             names(use.effects), words(use.source)});
  }
  return table;
}

ResourceTable missing_table(const std::vector<MissingReference>& references) {
  ResourceTable table{"missing", {{"name"}, {"kind"}, {"used_by"}, {"fatal"}}};
  for (const MissingReference& missing : references) {
    const Cell fatal{missing.fatal ? "yes" : "", missing.fatal ? "true" : "false"};
    table.rows.push_back({{words(missing.name), words(missing.kind), words(missing.used_by), fatal}});
  }
  return table;
}

std::string table_text(const ResourceTable& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (size_t column = 0; column < table.columns.size(); ++column) {
    const auto& [heading, numeric] = table.columns[column];
    size_t width = 0;
    for (const auto& row : table.rows) width = std::max(width, row.cells[column].text.size());
    if (width == 0) continue;
    width = std::max(width, heading.size());
    for (size_t line = 0; line < lines.size(); ++line) {
      const std::string& text = line == 0 ? heading : table.rows[line - 1].cells[column].text;
      lines[line] += numeric ? fmt::format("  {:>{}}", text, width) : fmt::format("  {:<{}}", text, width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  if (table.rows.empty()) return fmt::format("{}: none\n", table.name);
  return fmt::format("{}: {}\n{}\n", table.name, table.rows.size(), fmt::join(lines, "\n"));
}

std::string table_json(const ResourceTable& table) {
  std::vector<std::string> rows;
  for (const auto& row : table.rows) {
    std::vector<std::string> members;
    members.reserve(row.cells.size());
    for (size_t column = 0; column < row.cells.size(); ++column)
      members.push_back(fmt::format(R"("{}": {})", table.columns[column].key, row.cells[column].json));
    rows.push_back(fmt::format("\n    {{{}}}", fmt::join(members, ", ")));
  }
  return fmt::format(R"(  "{}": [{}{}])", table.name, fmt::join(rows, ","), rows.empty() ? "" : "\n  ");
}

}  // namespace

void ResourceTable::sort(size_t column, bool descending) {
  const bool numeric = columns[column].numeric;
  std::ranges::stable_sort(rows, [&](const Row& first, const Row& second) {
    const Cell& a = (descending ? second : first).cells[column];
    const Cell& b = (descending ? first : second).cells[column];
    return numeric ? a.number < b.number : a.text < b.text;
  });
}

std::vector<ResourceTable> tables_of(const Inventory& inventory) {
  std::vector tables{texture_table(inventory.textures), material_table(inventory.materials),
                     mesh_table(inventory.meshes), missing_table(inventory.missing)};
  for (ResourceTable& table : tables) {
    table.sort(0, false);
    table.sort(1, table.columns[1].numeric);
  }
  return tables;
}

std::string summary_of(const Inventory& inventory) {
  size_t texture_bytes = 0;
  size_t mesh_bytes = 0;
  size_t batches = 0;
  for (const TextureUse& use : inventory.textures) {
    if (!use.materials.empty() || !use.effects.empty()) texture_bytes += use.bytes;
  }
  for (const MeshUse& use : inventory.meshes) {
    mesh_bytes += use.bytes;
    batches += use.batches;
  }
  return fmt::format("Objects: {}. Batches: {}. Multi-draws: {}. Textures: {}. Meshes: {}.",
                     inventory.objects, batches, inventory.multi_draws, size_in_bytes(texture_bytes),
                     size_in_bytes(mesh_bytes));
}

std::string tables_text(const std::vector<ResourceTable>& tables) {
  std::string text;
  for (const ResourceTable& table : tables) text += table_text(table) + "\n";
  return text;
}

std::string tables_json(const std::vector<ResourceTable>& tables) {
  std::vector<std::string> members(tables.size());
  std::ranges::transform(tables, members.begin(), table_json);
  return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

std::string mark_name(Mark mark) {
  return std::array{"unused", "oversized", "batchable"}[static_cast<size_t>(mark)];
}

std::string size_in_bytes(size_t bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1e3;
  return kilobytes < 1000 ? fmt::format("{:.1f} kB", kilobytes) : fmt::format("{:.1f} MB", kilobytes / 1e3);
}

}  // namespace grotto
