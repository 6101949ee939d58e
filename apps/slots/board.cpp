#include "board.hpp"

#include <algorithm>

namespace app::slots {
namespace {

constexpr std::size_t cell_width = 4;
constexpr std::string_view block_divider = " |";

/// The size of the fewest equal parts of at most `most` each.
std::size_t even_share(std::size_t total, std::size_t most) {
  const std::size_t parts = (total - 1) / std::max<std::size_t>(most, 1) + 1;
  return (total - 1) / parts + 1;
}

Lines side_by_side(const Lines& rows, std::size_t height) {
  Lines lines(height);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    lines[row % height].append(row < height ? "" : block_divider).append(rows[row]);
  }
  return lines;
}

}  // namespace

Lines draw_board(const match::View& view, const std::vector<Cell>& cells, Size room, Ink ink) {
  const auto rows = static_cast<std::size_t>(view.grid.rows());
  const auto columns = static_cast<std::size_t>(view.grid.columns());
  const std::size_t band =
      even_share(columns, (std::max<std::size_t>(room.columns, 1) - 1) / cell_width);
  Lines lines;
  for (std::size_t first = 0; first < columns; first += band) {
    if (first > 0 && rows > 1) lines.emplace_back();
    for (std::size_t row = 0; row < rows; ++row) {
      const auto part =
          std::span(cells).subspan(row * columns + first, std::min(band, columns - first));
      lines.push_back(draw_row(part, cell_width, ink));
    }
  }
  if (band == columns) {
    Lines folded = side_by_side(lines, even_share(rows, room.rows));
    if (width_of(folded.front()) <= room.columns) lines = std::move(folded);
  }
  for (std::string& line : lines) {
    if (line.ends_with(' ')) line.pop_back();
  }
  return lines;
}

}  // namespace app::slots
