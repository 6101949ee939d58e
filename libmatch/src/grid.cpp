#include <match/grid.hpp>

#include <string>

namespace match {
namespace {

Error off_board() { return {ErrorCode::off_board, "That position is off the board."}; }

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
