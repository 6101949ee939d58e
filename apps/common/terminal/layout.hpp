// Where everything goes on the full screen.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "../platform/platform.hpp"
#include "text.hpp"

namespace app {

using platform::Size;

/// What a game wants on the screen, apart from its messages and prompt.
struct Scene {
  std::vector<Lines> status;  ///< Rows of short items.
  /// Draws the board to fit the room if it can, with or without marks around the turn's cards.
  std::function<Lines(Size room, bool marks)> board;
  Lines directions;  ///< Paragraphs. Their room is kept when they are gone, so nothing moves.
  bool show_directions = true;
};

/// A whole screen.
struct Frame {
  Lines lines;
  std::size_t prompt_row = 0;
};

/// Lays out status, board, messages, prompt and directions, in that order. Returns nothing if the
/// board does not fit.
std::optional<Frame> lay_out(const Scene& scene, const Lines& messages, const std::string& prompt,
                             Size size, Ink ink);

}  // namespace app
