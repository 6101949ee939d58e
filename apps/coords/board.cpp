#include "board.hpp"

#include <algorithm>

namespace app::coords {
namespace {

std::size_t digits(std::size_t number) { return std::to_string(number).size(); }

void put_right_aligned(Canvas& canvas, Point end, const std::string& text,
                       const Style& style = {}) {
  canvas.put({end.column - text.size(), end.row}, text, style);
}

Drawing draw(const BoardToDraw& board, std::size_t gap) {
  const auto rows = static_cast<std::size_t>(board.grid.rows());
  const auto columns = static_cast<std::size_t>(board.grid.columns());
  const std::size_t cell_width = gap + digits(std::max(board.face_count, columns - 1));
  const std::size_t left = digits(rows - 1) + 2;  // just inside the frame
  const std::size_t band =
      even_share(columns, (std::max(board.room.columns, left + 2) - left - 2) / cell_width);
  const std::size_t end_gap = gap > 1 ? 2 : 1;  // before the frame, and after it
  const std::size_t first_cell = left + end_gap - gap;

  Drawing drawing{.highlights = gap == 1};
  Canvas& canvas = drawing.canvas;
  for (std::size_t index = 0; index < rows * columns; ++index) {
    const std::size_t row = index / columns;
    const std::size_t column = index % columns;
    const std::size_t top = column / band * (rows + 3);
    const Place place{{first_cell + column % band * cell_width, top + 2 + row}, cell_width};
    const std::size_t end = place.corner.column + cell_width;
    if (row == 0) put_right_aligned(canvas, {end, top}, std::to_string(column));
    if (column % band == band - 1 || column == columns - 1) {
      put_right_aligned(canvas, {left - 2, place.corner.row}, std::to_string(row));
      for (const std::size_t side : {left - 1, end + end_gap}) {
        canvas.put({side, place.corner.row}, "|", style::faint);
      }
      for (const std::size_t rule : {top + 1, top + 2 + rows}) {
        canvas.put({left, rule}, std::string(end + end_gap - left, '='), style::faint);
      }
    }
    const auto slot = board.grid.slot_at({static_cast<int>(row), static_cast<int>(column)});
    if (!slot) continue;
    const Cell& cell = board.cells[slot->index()];
    const std::string text = cell.face ? cell.symbol : "*";
    put_cell(drawing, place, cell, text, board.marks && gap > 1);
    if (gap == 1 && (cell.in_turn || cell.under_cursor)) {
      put_right_aligned(canvas, {end, place.corner.row}, text,
                        cell.under_cursor ? style::cursor_highlight : style::turned);
    }
  }
  return drawing;
}

}  // namespace

Drawing draw_spaced(const BoardToDraw& board) { return draw(board, 3); }
Drawing draw_tight(const BoardToDraw& board) { return draw(board, 1); }

}  // namespace app::coords
