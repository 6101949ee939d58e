#include "cells.hpp"

namespace app {

std::string draw_row(std::span<const Cell> cells, std::size_t width, Ink ink) {
  std::string row;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Cell& cell = cells[i];
    const auto gap_before = [&](std::size_t index) { return width - cells[index].text.size(); };
    // Marked neighbours with one column between them share a pair of parentheses: (4 3).
    const auto joined = [&](std::size_t right) {
      return right > 0 && right < cells.size() && cells[right - 1].marked && cells[right].marked &&
             gap_before(right) == 1;
    };
    const bool opens = cell.marked && !joined(i);
    const bool closes = cell.marked && !joined(i + 1);
    const bool last_closed = i > 0 && cells[i - 1].marked && !joined(i);
    row.append(gap_before(i) - (opens ? 1 : 0) - (last_closed ? 1 : 0), ' ');
    row += ink(cell.tone, (opens ? "(" : "") + cell.text + (closes ? ")" : ""));
  }
  if (cells.empty() || !cells.back().marked) row += ' ';
  return row;
}

}  // namespace app
