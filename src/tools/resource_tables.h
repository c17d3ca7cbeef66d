#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/inventory.h"

namespace grotto {

// An inventory as the window and the command both show it.
struct ResourceTable {
  struct Column {
    std::string key;  // in JSON; its heading too
    bool numeric = false;
  };

  struct Cell {
    std::string text;
    std::string json;
    double number = 0;  // what a numeric column sorts by
    std::string full;   // where `text` is cut short
  };

  struct Row {
    std::vector<Cell> cells;
    std::vector<Remark> remarks;
  };

  std::string name;
  std::vector<Column> columns;
  std::vector<Row> rows;

  // Keeps the order of rows that tie.
  void sort(size_t column, bool descending);
};

// Textures, materials, meshes and what is missing, each with its largest first.
std::vector<ResourceTable> tables_of(const Inventory& inventory);
// One line of totals.
std::string summary_of(const Inventory& inventory);

std::string tables_text(const std::vector<ResourceTable>& tables);
std::string tables_json(const std::vector<ResourceTable>& tables);

std::string mark_name(Mark mark);
// "12.5 kB".
std::string size_in_bytes(size_t bytes);

}  // namespace grotto
