// A set of places on a board, as bits.
#pragma once

#include <match/slot.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace match::detail {

/// It can hold any slot, even the one that stands for all those off the board.
class SlotSet {
 public:
  [[nodiscard]] constexpr bool contains(Slot slot) const {
    return (words_[slot.index() / 64] & bit_of(slot)) != 0;
  }
  constexpr void insert(Slot slot) { words_[slot.index() / 64] |= bit_of(slot); }
  constexpr void erase(Slot slot) { words_[slot.index() / 64] &= ~bit_of(slot); }

  /// Calls `visit` with each slot, in order.
  template <class Visit>
  constexpr void for_each(Visit visit) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
      for (std::uint64_t bits = words_[index]; bits != 0; bits &= bits - 1) {
        visit(Slot{index * 64 + static_cast<std::size_t>(std::countr_zero(bits))});
      }
    }
  }

  /// The slots from `64 * index` on, the first in the lowest bit.
  [[nodiscard]] constexpr std::uint64_t word(std::size_t index) const { return words_[index]; }
  static constexpr std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << slot.index() % 64; }

  bool operator==(const SlotSet&) const = default;

 private:
  std::array<std::uint64_t, max_cards / 64 + 1> words_{};
};

}  // namespace match::detail
