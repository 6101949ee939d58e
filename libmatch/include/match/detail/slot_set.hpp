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

  [[nodiscard]] constexpr SlotSet without(const SlotSet& other) const {
    SlotSet rest;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      rest.words_[index] = words_[index] & ~other.words_[index];
    }
    return rest;
  }

  [[nodiscard]] constexpr std::size_t size() const {
    std::uint64_t count = 0;
    for (const std::uint64_t word : words_) {
      if (word != 0) count += running_counts(word) >> 56;
    }
    return static_cast<std::size_t>(count);
  }

  /// In order, from 0. There must be so many.
  [[nodiscard]] constexpr Slot nth(std::uint64_t before) const {
    std::size_t index = 0;
    std::uint64_t counts = running_counts(words_[0]);
    for (; before >= counts >> 56; counts = running_counts(words_[++index])) before -= counts >> 56;
    // It finds the byte, and then, with each of that byte's bits spread to a byte, the bit.
    const std::size_t shift = 8 * bytes_up_to(before, counts);
    const std::uint64_t spread = (words_[index] >> shift & 0xff) * ones & 0x8040201008040201;
    const std::uint64_t bit_counts = ((spread + 0x7f * ones) >> 7 & ones) * ones;
    return Slot{64 * index + shift +
                bytes_up_to(before - (counts << 8 >> shift & 0xff), bit_counts)};
  }

  bool operator==(const SlotSet&) const = default;

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101;

  static constexpr std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << slot.index() % 64; }

  /// In each byte, the number of bits that are set in that byte of the word and those below.
  static constexpr std::uint64_t running_counts(std::uint64_t word) {
    word -= word >> 1 & 0x55 * ones;
    word = (word & 0x33 * ones) + (word >> 2 & 0x33 * ones);
    return ((word + (word >> 4)) & 0x0f * ones) * ones;
  }

  /// How many bytes of `counts` are no more than `most`. All are under 128.
  static constexpr std::size_t bytes_up_to(std::uint64_t most, std::uint64_t counts) {
    return static_cast<std::size_t>((((most | 0x80) * ones - counts) >> 7 & ones) * ones >> 56);
  }

  std::array<std::uint64_t, max_cards / 64 + 1> words_{};
};

}  // namespace match::detail
