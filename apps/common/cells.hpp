// Cards as text, for the games that draw a board.
#pragma once

#include <span>
#include <string>

#include "terminal/text.hpp"

namespace app {

struct Cell {
  std::string text;
  Tone tone = Tone::normal;
  bool marked = false;  ///< In parentheses, so that it stands out without colour.
};

/// Right-aligns each cell in `width` columns, which include a gap before it. Marks go in the gaps,
/// so they move nothing; the row ends with one more column for the last.
std::string draw_row(std::span<const Cell> cells, std::size_t width, Ink ink);

}  // namespace app
