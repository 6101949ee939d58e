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

/// The boards whose words share a vector number `lanes / 8`, so eight vectors hold them all. They
/// are handled in quarters of two vectors, whose 32-bit halves pack into one.
inline constexpr std::size_t quarters = 4;

/// A quarter's boards are every fourth board. These are its two vectors' boards, in the order that
/// `pack` turns into ascending order.
MATCH_INLINE inline U64s boards_in_vector(std::size_t quarter, std::size_t which) {
  U64s boards{};
  MATCH_UNROLL
  for (std::size_t i = 0; i < lanes / 8; ++i) {
    boards[i] = (i / 2 * 4 + which * 2 + i % 2) * quarters + quarter;
  }
  return boards;
}

/// A word, or what is left of one, for each board of a quarter.
struct Quarter {
  U64s a;
  U64s b;
};

/// Rolls the dice of four positions from the low 32 bits of `fraction`, and leaves the remainder
/// there. Each die goes into the quarter's own byte of a 32-bit lane, which is its board's lane.
MATCH_INLINE inline void roll_four(Quarter& fraction, std::size_t quarter, std::uint32_t first,
                                   std::array<U32s, 4>& dice) {
  MATCH_UNROLL
  for (std::uint32_t k = 0; k < 4; ++k) {
    fraction = {multiply_low(fraction.a, first + k + 1), multiply_low(fraction.b, first + k + 1)};
    dice[k] |= pack<Half::high>(fraction.a, fraction.b) << (8 * quarter);
  }
}

/// All ones for each board whose remainder is too close to call. The bits left out add less than
/// `four_outcomes` to it, and a rejected word leaves less than 2^16.
MATCH_INLINE inline U32s too_close(Quarter remainder, std::uint32_t four_outcomes) {
  // An unsigned comparison, moved into the signed range where vectors have an instruction for it.
  constexpr std::uint32_t sign = 0x80000000;
  const U32s distance = pack<Half::low>(remainder.a, remainder.b) + (four_outcomes + sign);
  return as<U32s>(as<I32s>(distance) < static_cast<std::int32_t>(four_outcomes + 0x10000 + sign));
}

/// Fills `dice` for the boards from `seed` on, up to the next multiple of 8 positions. Returns a
/// vector that is not 0 in the lanes of boards in doubt.
MATCH_INLINE inline U8s roll_all(std::uint64_t seed, std::size_t cards, Rows& dice) {
  std::array<SeededWords<U64s>, 2 * quarters> words;
  MATCH_UNROLL
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = SeededWords<U64s>(seed + boards_in_vector(i / 2, i % 2), cards);
  }

  U32s doubt{};
  for (std::uint32_t first = 0; first < cards; first += 8) {
    const auto early_outcomes = static_cast<std::uint32_t>(outcomes<4>(first));
    const auto late_outcomes = static_cast<std::uint32_t>(outcomes<4>(first + 4));
    std::array<U32s, 4> early{};
    std::array<U32s, 4> late{};
    MATCH_UNROLL
    for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
      const Quarter word{words[2 * quarter](), words[2 * quarter + 1]()};
      Quarter fraction{word.a >> 32, word.b >> 32};
      roll_four(fraction, quarter, first, early);
      U32s close = too_close(fraction, early_outcomes);
      // Catch up on the bottom half's carry, so that the second four start from an exact top half.
      fraction.a += multiply_low(word.a, early_outcomes) >> 32;
      fraction.b += multiply_low(word.b, early_outcomes) >> 32;
      roll_four(fraction, quarter, first + 4, late);
      close |= too_close(fraction, late_outcomes);
      doubt |= close & (0xffU << (8 * quarter));
    }
    MATCH_UNROLL
    for (std::size_t k = 0; k < 4; ++k) {
      dice[first + k] = as<U8s>(early[k]);
      dice[first + 4 + k] = as<U8s>(late[k]);
    }
  }
  return as<U8s>(doubt);
}

}  // namespace match::detail::MATCH_LANES
