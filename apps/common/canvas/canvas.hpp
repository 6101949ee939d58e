// Colours, and a sheet of characters to draw a board on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/platform/terminal.hpp"
#include "common/terminal/input.hpp"
#include "common/text/lines.hpp"

namespace app {

using platform::Size;

/// The parameters of an ANSI colour code. The default is the terminal's own.
using Style = std::string;

namespace style {
inline constexpr const char* strong = "1";
inline constexpr const char* faint = "2";
inline constexpr const char* good = "32";
inline constexpr const char* bad = "31";
inline constexpr const char* picked = "1;36";
inline constexpr const char* turned = "1;7";
inline constexpr const char* cursor = "1;35";
inline constexpr const char* cursor_highlight = "1;4;7";
}  // namespace style

/// What the terminal may be sent.
struct Palette {
  bool color = false;
  bool unicode = false;
  bool highlights = false;  ///< Reverse video alone, when colour is off.

  [[nodiscard]] std::string paint(const Style& style, std::string_view text) const;
};

/// It grows to hold what is put on it. Every character must be one column wide.
class Canvas {
 public:
  void put(Point at, std::string_view text, const Style& style = {});
  [[nodiscard]] std::string_view at(Point point) const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] Lines lines(Palette palette) const;

 private:
  struct Glyph {
    std::string character = " ";
    Style style{};
  };

  std::vector<std::vector<Glyph>> rows_;
};

}  // namespace app
