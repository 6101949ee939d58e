// The shape of a board, and the mapping between its slots and coordinates.
#pragma once

#include <match/detail/compiler.hpp>
#include <match/detail/slot_set.hpp>
#include <match/result.hpp>
#include <match/slot.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace match {

/// A row and a column, both from 0 at the top left.
struct Coordinate {
  int row = 0;     ///< From the top.
  int column = 0;  ///< From the left.

  bool operator==(const Coordinate&) const = default;
};

/// The shape of a board: at least 1 x 1, and at most `max_cards` cells. A cell is a slot or a hole.
/// The slots are counted row by row, and the count skips the holes.
class MATCH_API Grid {
 public:
  /// 4 x 4.
  constexpr Grid() = default;
  /// Fails with `bad_size`.
  static Result<Grid> make(int rows, int columns);
  /// A grid with holes. Fails with `off_board` for a hole outside it, and with `bad_size`.
  static Result<Grid> make(int rows, int columns, std::span<const Coordinate> holes);
  /// A grid drawn as lines of equal length, with `#` for a card and a dot for a hole. The whole
  /// picture may be indented, and have blank lines around it. Fails with `bad_text`, naming the
  /// line, or with `bad_size`.
  static Result<Grid> from_text(std::string_view picture);
  /// The grid of exactly so many cards on which they are largest in a window of this shape. Cards
  /// are taken to be square; for others, divide the width and the height by a card's. If two grids
  /// tie, it gives the wider. Fails with `bad_size`.
  static Result<Grid> fit(std::size_t cards, double width, double height);
  /// As `fit`, but the last row may end in holes, so that 26 cards can lie as 7, 7, 7 and 5. If two
  /// grids tie, it gives the fuller.
  static Result<Grid> wrap(std::size_t cards, double width, double height);

  ///@{
  /// Its height, its width, and its number of slots.
  [[nodiscard]] constexpr int rows() const { return rows_; }
  [[nodiscard]] constexpr int columns() const { return columns_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  ///@}
  /// Its holes, row by row.
  [[nodiscard]] std::vector<Coordinate> holes() const;
  /// The picture that `from_text` reads.
  [[nodiscard]] std::string to_text() const;

  /// Whether the slot is on this grid.
  [[nodiscard]] constexpr bool contains(Slot slot) const { return slot.index() < size(); }
  /// The slot at a coordinate. Fails with `off_board`, for a hole too.
  [[nodiscard]] Result<Slot> slot_at(Coordinate coordinate) const;
  /// The coordinate of a slot. Fails with `off_board`.
  [[nodiscard]] Result<Coordinate> coordinate_of(Slot slot) const;

  bool operator==(const Grid&) const = default;

 private:
  constexpr Grid(int rows, int columns)
      : rows_(rows),
        columns_(columns),
        size_(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns)) {}

  [[nodiscard]] bool covers(Coordinate coordinate) const;
  [[nodiscard]] Coordinate coordinate_of_cell(int cell) const;

  int rows_ = 4;
  int columns_ = 4;
  std::size_t size_ = 16;
  detail::SlotSet holes_;  // the cells, counted row by row
};

}  // namespace match
