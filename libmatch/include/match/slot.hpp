#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace match {

/// The most cards a board can hold.
inline constexpr std::size_t max_cards = 512;

/// A place on a board, counted from 0, row by row.
class Slot {
 public:
  /// Takes any integer. A negative or huge one gives a slot that is off every board.
  template <std::integral Integer>
  constexpr explicit Slot(Integer index)
      : index_(static_cast<std::uintmax_t>(index) < max_cards ? static_cast<std::uint16_t>(index)
                                                              : std::uint16_t{max_cards}) {}
  /// The top left slot.
  constexpr Slot() = default;

  /// Its position in a row-by-row array such as `View::cards`.
  [[nodiscard]] constexpr std::size_t index() const { return index_; }

  auto operator<=>(const Slot&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm

 private:
  std::uint16_t index_ = 0;
};

}  // namespace match
