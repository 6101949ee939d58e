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
  const auto merit = [=](const Grid& grid) {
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
                 "A board holds at most " + std::to_string(max_cards) + " cards, holes included."};
  }
  return Grid(rows, columns);
}

Result<Grid> Grid::make(int rows, int columns, std::span<const Coordinate> holes) {
  auto grid = make(rows, columns);
  if (!grid) return grid;
  for (const Coordinate hole : holes) {
    if (!grid->covers(hole)) return Error{ErrorCode::off_board, "A hole lies outside the grid."};
    const Slot cell{hole.row * columns + hole.column};
    if (!grid->holes_.contains(cell)) --grid->size_;
    grid->holes_.insert(cell);
  }
  if (grid->size_ == 0) return Error{ErrorCode::bad_size, "A board needs more than holes."};
  return grid;
}

Result<Grid> Grid::fit(std::size_t cards, double width, double height) {
  return best_grid(cards, width, height,
                   [cards](const Grid& grid) { return grid.size() == cards; });
}

Result<Grid> Grid::wrap(std::size_t cards, double width, double height) {
  auto full = best_grid(cards, width, height, [cards](const Grid& grid) {
    return grid.size() - cards < static_cast<std::size_t>(grid.columns());
  });
  if (!full) return full;
  std::vector<Coordinate> spare;
  for (std::size_t cell = cards; cell < full->size(); ++cell) {
    spare.push_back(*full->coordinate_of(Slot{cell}));
  }
  return make(full->rows(), full->columns(), spare);
}

bool Grid::covers(Coordinate coordinate) const {
  const auto [row, column] = coordinate;
  return row >= 0 && row < rows_ && column >= 0 && column < columns_;
}

Coordinate Grid::coordinate_of_cell(int cell) const {
  return {.row = cell / columns_, .column = cell % columns_};
}

std::vector<Coordinate> Grid::holes() const {
  std::vector<Coordinate> holes;
  holes_.for_each(
      [&](Slot hole) { holes.push_back(coordinate_of_cell(static_cast<int>(hole.index()))); });
  return holes;
}

Result<Slot> Grid::slot_at(Coordinate coordinate) const {
  if (!covers(coordinate)) return off_board();
  const Slot cell{coordinate.row * columns_ + coordinate.column};
  if (holes_.contains(cell))
    return Error{ErrorCode::off_board, "That position is a hole, with no card."};
  std::size_t index = cell.index();
  holes_.for_each([&](Slot hole) { index -= hole < cell ? 1U : 0U; });
  return Slot{index};
}

Result<Coordinate> Grid::coordinate_of(Slot slot) const {
  if (!contains(slot)) return off_board();
  std::size_t cell = slot.index();
  holes_.for_each([&](Slot hole) { cell += hole.index() <= cell ? 1U : 0U; });
  return coordinate_of_cell(static_cast<int>(cell));
}

}  // namespace match
