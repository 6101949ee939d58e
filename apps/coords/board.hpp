#pragma once

#include <match/view.hpp>

#include <vector>

#include "common/cells.hpp"
#include "common/terminal/layout.hpp"

namespace app::coords {

/// The grid in a frame, with row and column numbers. It is never folded.
Lines draw_board(const match::View& view, const std::vector<Cell>& cells, Size room, Ink ink);

}  // namespace app::coords
