// The star grid in a frame, with row and column numbers. One too wide for the room is folded into
// bands, one under another.
#pragma once

#include "common/canvas/cells.hpp"

namespace app::coords {

/// With room for a mark on each side of every card.
Drawing draw_spaced(const BoardToDraw& board);
/// With one column between cards. That leaves no room for marks, so it highlights them instead.
Drawing draw_tight(const BoardToDraw& board);

}  // namespace app::coords
