#include "board.hpp"

#include <algorithm>
#include <array>

namespace app::slots {
namespace {

std::string label_of(const Cell& cell, std::size_t slot) {
  return cell.face ? cell.symbol : std::to_string(slot + 1);
}

/// Black on one of the 256 colours. The first eight, which every board has, differ the most.
Style style_of(match::Face face) {
  constexpr std::array<int, 32> colors{203, 220, 78,  75,  213, 208, 51,  255, 141, 190, 217,
                                       37,  180, 153, 168, 106, 229, 111, 173, 158, 183, 142,
                                       39,  225, 46,  248, 201, 215, 116, 135, 194, 178};
  return "1;38;5;16;48;5;" + std::to_string(colors[static_cast<std::size_t>(face) % colors.size()]);
}

/// The left end, the middle and the right end of a card's row.
using Strip = std::array<const char*, 3>;
/// Its top row, those between, and its bottom row.
using Outline = std::array<Strip, 3>;

Outline outline_of(const Cell& cell, bool unicode) {
  if (cell.under_cursor) {
    return unicode ? Outline{{{"╔", "═", "╗"}, {"║", " ", "║"}, {"╚", "═", "╝"}}}
                   : Outline{{{"#", "#", "#"}, {"#", " ", "#"}, {"#", "#", "#"}}};
  }
  if (cell.matched && !cell.in_turn) return {{{" ", " ", " "}, {" ", " ", " "}, {" ", " ", " "}}};
  return unicode ? Outline{{{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}}}
                 : Outline{{{"+", "-", "+"}, {"|", " ", "|"}, {"+", "-", "+"}}};
}

/// 0 for the first, 2 for the last, and 1 for those between.
std::size_t part_of(std::size_t index, std::size_t count) {
  return (index > 0 ? 1U : 0U) + (index + 1 == count ? 1U : 0U);
}

void draw_card(Canvas& canvas, Place place, const Cell& cell, std::string label, bool unicode) {
  const auto [corner, columns, rows] = place;
  Outline outline = outline_of(cell, unicode);
  if (!cell.face && unicode && rows > 3) outline[1][1] = cell.side == 0 ? "░" : "╱";
  const Style back = cell.side == 0 ? "38;5;68" : "38;5;172";  // These show on black and on white.
  Style edge = cell.in_turn ? style::picked : back;
  if (cell.under_cursor) edge = style::cursor;
  const Style inside = cell.face ? style_of(*cell.face) : back;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const std::size_t down = part_of(row, rows);
      const std::size_t across = part_of(column, columns);
      canvas.put({corner.column + column, corner.row + row}, outline[down][across],
                 down == 1 && across == 1 ? inside : edge);
    }
  }
  label = cell.in_turn ? "(" + label + ")" : " " + label + " ";
  const Style number = cell.in_turn ? style::picked : style::strong;
  canvas.put({corner.column + (columns - label.size() + 1) / 2, corner.row + (rows - 1) / 2}, label,
             cell.face ? inside : number);
}

}  // namespace

Drawing draw_cards(const BoardToDraw& board) {
  const auto columns = static_cast<std::size_t>(board.grid.columns());
  const std::size_t most_rows = board.room.rows / static_cast<std::size_t>(board.grid.rows());
  const std::size_t most_columns = (board.room.columns + 1) / columns;  // with a gap after each
  // A character is about half as wide as it is tall. An odd height has a middle row.
  std::size_t height = std::clamp<std::size_t>(std::min(most_rows, (most_columns - 1) / 2), 3, 9);
  height -= 1 - height % 2;
  const std::size_t pitch = std::clamp<std::size_t>(most_columns, 7, 2 * height + 3);

  Drawing drawing{.centered = true};
  for (std::size_t slot = 0; slot < board.cells.size(); ++slot) {
    const auto [column, row] = board.position(slot);
    const Place place{{column * pitch, row * height}, pitch - 1, height};
    const Cell& cell = board.cells[slot];
    draw_card(drawing.canvas, place, cell, label_of(cell, slot), board.palette.unicode);
    drawing.places.push_back(place);
  }
  return drawing;
}

Drawing draw_grid(const BoardToDraw& board) {
  constexpr std::size_t cell_width = 4;
  const auto rows = static_cast<std::size_t>(board.grid.rows());
  const auto columns = static_cast<std::size_t>(board.grid.columns());
  const std::size_t band = even_share(columns, (board.room.columns - 1) / cell_width);
  const std::size_t band_pitch = rows > 1 ? rows + 1 : 1;
  const std::size_t block_pitch = columns * cell_width + 3;
  std::size_t block = even_share(rows, board.room.rows);
  if (((rows - 1) / block + 1) * block_pitch - 2 > board.room.columns) block = rows;

  Drawing drawing;
  for (std::size_t slot = 0; slot < board.cells.size(); ++slot) {
    const auto [column, row] = board.position(slot);
    const Point corner{row / block * block_pitch + column % band * cell_width,
                       column / band * band_pitch + row % block};
    put_cell(drawing, {corner, cell_width}, board.cells[slot], label_of(board.cells[slot], slot),
             board.marks);
  }
  for (std::size_t row = block; row < rows; ++row) {
    drawing.canvas.put({row / block * block_pitch - 1, row % block}, "|");
  }
  return drawing;
}

}  // namespace app::slots
