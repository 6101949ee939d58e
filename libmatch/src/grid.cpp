#include <match/grid.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

namespace match {
namespace {

Error off_board() { return {ErrorCode::off_board, "That position is off the board."}; }

template <class Allowed>
Result<Grid> best_grid(std::size_t cards, double width, double height, Allowed allowed) {
  if (!std::isfinite(width) || !std::isfinite(height) || width <= 0 || height <= 0) {
    return Error{ErrorCode::bad_size, "A window's width and height must be finite and over 0."};
  }
  auto best = Grid::make(1, static_cast<int>(std::min(cards, max_cards + 1)));
  if (!best) return best;
  const auto merit = [=](Grid grid) {
    const double card_size = std::min(width / grid.columns(), height / grid.rows());
    return std::pair(card_size, max_cards - grid.size());
  };
  const int count = best->columns();
  for (int rows = 2; rows <= count; ++rows) {
    const auto grid = Grid::make(rows, (count + rows - 1) / rows);
    if (grid && allowed(*grid) && merit(*grid) > merit(*best)) best = grid;
  }
  return best;
}

}  // namespace

Result<Grid> Grid::make(int rows, int columns) {
  if (rows < 1 || columns < 1) {
    return Error{ErrorCode::bad_size, "A board needs at least one row and one column."};
  }
  if (rows > static_cast<int>(max_cards) / columns) {
    return Error{ErrorCode::bad_size,
                 "A board holds at most " + std::to_string(max_cards) + " cards."};
  }
  return Grid(rows, columns);
}

Result<Grid> Grid::fit(std::size_t cards, double width, double height) {
  return best_grid(cards, width, height, [cards](Grid grid) { return grid.size() == cards; });
}

Result<Grid> Grid::wrap(std::size_t cards, double width, double height) {
  return best_grid(cards, width, height, [cards](Grid grid) {
    return grid.size() - cards < static_cast<std::size_t>(grid.columns());
  });
}

Result<Slot> Grid::slot_at(Coordinate coordinate) const {
  const auto [row, column] = coordinate;
  if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return off_board();
  return Slot{row * columns_ + column};
}

Result<Coordinate> Grid::coordinate_of(Slot slot) const {
  if (!contains(slot)) return off_board();
  const int index = static_cast<int>(slot.index());
  return Coordinate{.row = index / columns_, .column = index % columns_};
}

}  // namespace match
