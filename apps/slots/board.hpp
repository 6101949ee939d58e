#pragma once

#include <match/view.hpp>

#include <vector>

#include "common/cells.hpp"
#include "common/terminal/layout.hpp"

namespace app::slots {

/// The grid, four columns to a cell. One too wide for the room is folded into bands, one under
/// another; one too tall is folded into blocks, side by side.
Lines draw_board(const match::View& view, const std::vector<Cell>& cells, Size room, Ink ink);

}  // namespace app::slots
