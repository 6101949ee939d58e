// What reaches a game from outside, as a value.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace app {

inline constexpr std::size_t max_line_bytes = 4096;

/// A place on the screen, from 0 at the top left.
struct Point {
  std::size_t column = 0;
  std::size_t row = 0;
};

/// The part of the screen that one card takes.
struct Place {
  Point corner;
  std::size_t columns = 1;
  std::size_t rows = 1;
};

/// Indexed by slot. Empty while play is a log.
using Places = std::vector<Place>;

struct Input {
  enum class Kind {
    tick,  ///< Only time has passed, or the window has changed.
    gone,  ///< The input has ended, the output has failed, or a signal has ended play.
    line,  ///< From a script. One that is too long is cut to just over `max_line_bytes`.
    click,
    // The rest are keys.
    character,
    enter,
    left,
    right,
    up,
    down,
    home,
    end,
    erase_back,
    erase_forward,
    erase_word,
    erase_line,
    escape,
    end_of_input,
    redraw,
    other_key,
  };

  Kind kind = Kind::tick;
  std::string text{};  ///< Of a line, or a character that is safe to print.
  Point point{};       ///< Of a click.

  [[nodiscard]] bool is_arrow() const { return kind >= Kind::left && kind <= Kind::down; }
};

}  // namespace app
