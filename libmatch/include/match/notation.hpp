// Positions and sizes as people type and read them.
#pragma once

#include <match/grid.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace match {

/// How a position is written.
struct Notation {
  /// The examples are the second slot of the top row.
  enum class Kind {
    slot_numbers,        ///< `2`: from 1, row by row.
    coordinates_from_0,  ///< `0,1`
    coordinates_from_1,  ///< `1,2`
  };

  Kind kind = Kind::slot_numbers;  ///< How a slot is written.
  bool column_first = false;       ///< Coordinates as a GUI's x, y. Slot numbers ignore it.

  bool operator==(const Notation&) const = default;
};

/// Reads one position, which must be the whole text. Coordinates may be `1 2`, `1,2`, `1;2`, `1.2`,
/// `(1, 2)` or `[1, 2]`, and `12` where no side of the grid is over 9. Leading zeros are allowed,
/// and the text goes through `normalize_entry` first. Fails with `bad_text` or `off_board`.
MATCH_API Result<Slot> parse_slot(std::string_view text, const Grid& grid, Notation notation);

/// Reads one or more positions, such as a whole turn: `3 7`, `0 1 2 2`, `(1,1) (4,4)`.
MATCH_API Result<std::vector<Slot>> parse_slots(std::string_view text, const Grid& grid,
                                                Notation notation);

/// Writes a position as `7` or `1,2`, which `parse_slot` reads back. Fails with `off_board`.
MATCH_API Result<std::string> format_slot(Slot slot, const Grid& grid, Notation notation);

/// Reads rows and columns: `5 4`, `5,4`, `5x4`, `5 X 4`. Fails with `bad_text` if the text is not
/// two integers, and with `bad_size` if they are not a valid grid.
MATCH_API Result<Grid> parse_size(std::string_view text);

/// Reads one whole number without a sign, below a billion. Fails with `bad_text`.
MATCH_API Result<int> parse_number(std::string_view text);

/// Turns an IME's full-width characters into ASCII, and tabs, line ends, wide and no-break spaces
/// and byte-order marks into spaces; then trims. Use it to recognise your own commands.
[[nodiscard]] MATCH_API std::string normalize_entry(std::string_view text);

}  // namespace match
