#include "board.hpp"

#include <algorithm>

namespace app::coords {

Lines draw_board(const match::View& view, const std::vector<Cell>& cells, Size /*room*/, Ink ink) {
  const auto digits = [](std::size_t number) { return std::to_string(number).size(); };
  const auto rows = static_cast<std::size_t>(view.grid.rows());
  const auto columns = static_cast<std::size_t>(view.grid.columns());
  const std::size_t highest_value = view.remaining.size();
  const std::size_t cell_width = 1 + digits(std::max(highest_value, columns - 1));
  const std::size_t label_width = digits(rows - 1);

  std::vector<Cell> headings;
  for (std::size_t column = 0; column < columns; ++column) {
    headings.push_back({std::to_string(column)});
  }
  const std::string margin(label_width + 2, ' ');
  const std::string rule = margin + ink(Tone::faint, std::string(columns * cell_width + 1, '='));
  const std::string side = ink(Tone::faint, "|");

  Lines lines{margin + draw_row(headings, cell_width, ink), rule};
  lines.front().pop_back();
  for (std::size_t row = 0; row < rows; ++row) {
    std::string& line = lines.emplace_back(label_width - digits(row), ' ');
    line.append(std::to_string(row)).append(" ").append(side);
    line.append(draw_row(std::span(cells).subspan(row * columns, columns), cell_width, ink));
    line.append(side);
  }
  lines.push_back(rule);
  return lines;
}

}  // namespace app::coords
