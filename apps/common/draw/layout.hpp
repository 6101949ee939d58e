// Where everything goes on the full screen.
#pragma once

#include <optional>
#include <string>

#include "presentation.hpp"

namespace app {

/// A whole screen.
struct Frame {
  Lines lines;
  Places places;
  std::size_t prompt_row = 0;
  std::string before_caret;  ///< The start of that row.
};

/// Lays out status, title, board, messages, prompt and directions, in that order. Returns nothing
/// if the board does not fit.
std::optional<Frame> lay_out(const Presentation& presentation, const Scene& scene, Size size,
                             Palette palette, bool mouse);

}  // namespace app
