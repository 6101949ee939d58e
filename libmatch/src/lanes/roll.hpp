// Step 1: every die of every board.
//
// Vectors multiply only 32 bits by 32, so dice are rolled four at a time from the top half of the
// fraction. They are the true dice unless the bottom half would have carried into them, or the word
// should have been rejected. Either leaves a remainder close to 0 or to 2^32, and a board with such
// a remainder is marked as in doubt.
#pragma once

#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include "vectors.hpp"

namespace match::detail::MATCH_LANES {

/// A word, or what is left of one, for every board. Each operation goes through all eight vectors
/// before the next begins, which keeps the CPU busy while multiplications are under way.
struct Words {
  static constexpr std::size_t size = 8;
  std::array<U64s, size> part;

  template <class Operation>
  MATCH_INLINE static Words each(Operation operation) {
    Words result;
    MATCH_UNROLL
    for (std::size_t i = 0; i < size; ++i) result.part[i] = operation(i);
    return result;
  }

  // As much arithmetic as `SeededWords` needs.
  MATCH_INLINE Words operator+(std::uint64_t term) const {
    return each([&](std::size_t i) MATCH_INLINE { return part[i] + term; });
  }
  MATCH_INLINE Words operator*(std::uint64_t factor) const {
    return each([&](std::size_t i) MATCH_INLINE { return part[i] * factor; });
  }
  MATCH_INLINE Words operator>>(int bits) const {
    return each([&](std::size_t i) MATCH_INLINE { return part[i] >> bits; });
  }
  MATCH_INLINE Words operator^(const Words& other) const {
    return each([&](std::size_t i) MATCH_INLINE { return part[i] ^ other.part[i]; });
  }
};

/// Two vectors of words pack into one of halves, which holds a quarter of the boards: every fourth.
inline constexpr std::size_t quarters = 4;

template <Half Which>
MATCH_INLINE inline U32s quarter_of(const Words& words, std::size_t quarter) {
  return pack<Which>(words.part[2 * quarter], words.part[2 * quarter + 1]);
}

/// Each word's board, placed so that `quarter_of` gives ascending boards.
MATCH_INLINE inline Words board_numbers() {
  return Words::each([](std::size_t part) MATCH_INLINE {
    U64s boards{};
    MATCH_UNROLL
    for (std::size_t i = 0; i < lanes / 8; ++i) {
      boards[i] = (i / 2 * 4 + part % 2 * 2 + i % 2) * quarters + part / 2;
    }
    return boards;
  });
}

/// Rolls the dice of four positions from the low 32 bits of `fraction`, and leaves the remainder
/// there. A quarter's dice go into its own byte of each 32 bits, which is each board's lane.
MATCH_INLINE inline void roll_four(Words& fraction, std::uint32_t first, std::size_t cards,
                                   Rows& dice) {
  if (first >= cards) {  // Nobody needs these dice, but the remainder still counts.
    const auto all_sides = static_cast<std::uint32_t>(outcomes<4>(first));
    fraction = Words::each([&](std::size_t i)
                               MATCH_INLINE { return multiply_low(fraction.part[i], all_sides); });
    return;
  }
  MATCH_UNROLL
  for (std::uint32_t k = 0; k < 4; ++k) {
    const std::uint32_t sides = first + k + 1;
    fraction = Words::each([&](std::size_t i)
                               MATCH_INLINE { return multiply_low(fraction.part[i], sides); });
    U32s row{};
    MATCH_UNROLL
    for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
      row |= quarter_of<Half::high>(fraction, quarter) << (8 * quarter);
    }
    dice[first + k] = as<U8s>(row);
  }
}

/// All ones, by quarters, for the boards in doubt.
using Doubt = std::array<U32s, quarters>;

/// Marks each board whose remainder is too close to call. The bits left out add less than
/// `four_outcomes` to it, and a rejected word leaves less than 2^16.
MATCH_INLINE inline void mark_close_calls(const Words& remainder, std::uint32_t four_outcomes,
                                          Doubt& doubt) {
  // An unsigned comparison, moved into the signed range where vectors have an instruction for it.
  constexpr std::uint32_t sign = 0x80000000;
  const auto limit = static_cast<std::int32_t>(four_outcomes + 0x10000 + sign);
  MATCH_UNROLL
  for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
    const U32s distance = quarter_of<Half::low>(remainder, quarter) + (four_outcomes + sign);
    doubt[quarter] |= as<U32s>(as<I32s>(distance) < limit);
  }
}

/// Fills `dice` for the boards from `seed` on, up to the next multiple of 4 positions. Returns a
/// vector that is not 0 in the lanes of boards in doubt.
MATCH_INLINE inline U8s roll_all(std::uint64_t seed, std::size_t cards, Rows& dice) {
  SeededWords<Words> words(board_numbers() + seed, cards);
  Doubt doubt{};
  for (std::uint32_t first = 0; first < cards; first += 8) {
    const auto early_outcomes = static_cast<std::uint32_t>(outcomes<4>(first));
    const Words word = words();
    Words fraction = word >> 32;
    roll_four(fraction, first, cards, dice);
    mark_close_calls(fraction, early_outcomes, doubt);
    // Catch up on the bottom half's carry, so that the second four start from an exact top half.
    fraction = Words::each([&](std::size_t i) MATCH_INLINE {
      return fraction.part[i] + (multiply_low(word.part[i], early_outcomes) >> 32);
    });
    roll_four(fraction, first + 4, cards, dice);
    mark_close_calls(fraction, static_cast<std::uint32_t>(outcomes<4>(first + 4)), doubt);
  }
  U32s by_lane{};
  MATCH_UNROLL
  for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
    by_lane |= doubt[quarter] & (0xffU << (8 * quarter));
  }
  return as<U8s>(by_lane);
}

}  // namespace match::detail::MATCH_LANES
