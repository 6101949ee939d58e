// A board as the games' own drawing functions get it, and the parts that they share.
#pragma once

#include <match/view.hpp>

#include <optional>
#include <string>
#include <vector>

#include "canvas.hpp"

namespace app {

struct Cell {
  std::optional<match::Face> face;
  std::string symbol;  ///< Empty while the card is face down.
  bool matched = false;
  bool in_turn = false;  ///< Named or turned in this turn.
  bool under_cursor = false;
  std::size_t side = 0;
};

struct BoardToDraw {
  match::Grid grid;
  std::size_t face_count;
  std::vector<Cell> cells;  ///< Indexed by slot.
  Size room{};
  bool marks = false;  ///< Whether the turn and the cursor must show without colour too.
  Palette palette{};

  /// The column and the row of a slot on the grid.
  [[nodiscard]] Point position(std::size_t slot) const {
    const auto [row, column] = *grid.coordinate_of(match::Slot{slot});
    return {static_cast<std::size_t>(column), static_cast<std::size_t>(row)};
  }
};

struct Drawing {
  Canvas canvas{};
  Places places{};
  bool centered = false;
  bool highlights = false;  ///< Whether it marks cards by reverse video, even without colour.
};

/// Draws to fit the room if it can.
using DrawBoard = Drawing (*)(const BoardToDraw&);

/// The size of the fewest equal parts of at most `most` each, for folding a board.
std::size_t even_share(std::size_t total, std::size_t most);

/// Right-aligns the text in the place. (Parentheses) for the turn and [brackets] for the cursor go
/// on either side of it, so that they show without colour and move nothing. Without `marks` it has
/// only its style.
void put_cell(Drawing& drawing, Place place, const Cell& cell, const std::string& text, bool marks);

}  // namespace app
