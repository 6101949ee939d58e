#pragma once

#include "common/canvas/cells.hpp"

namespace app::slots {

/// Boxed cards, as large as the room allows, with a colour for each face.
Drawing draw_cards(const BoardToDraw& board);

/// The compact grid, four columns to a cell. One too wide for the room is folded into bands, one
/// under another; one too tall is folded into blocks, side by side.
Drawing draw_grid(const BoardToDraw& board);

}  // namespace app::slots
