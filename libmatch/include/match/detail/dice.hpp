// From words to dice: steps 2 to 4 of the mapping in docs/dealing.md. No result may change.
//
// The die of position i has i + 1 sides. A word is read as a fraction of 1: multiplying it by the
// sides leaves the die in the whole part, and a new fraction for the next die of the batch.
#pragma once

#include <match/detail/compiler.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match::detail {

/// Returns the high half of `fraction * sides` and leaves the low half. `sides` is at most 2^32.
MATCH_INLINE inline std::size_t roll(std::uint64_t& fraction, std::uint64_t sides) {
#if defined(MATCH_GNU_EXTENSIONS) && defined(__x86_64__)
  // Spelled out because GCC moves a 128-bit product through the stack in a busy loop.
  std::uint64_t die = 0;
  __asm__("mul{q}\t%2" : "+a"(fraction), "=d"(die) : "r"(sides) : "cc");
  return die;
#elif defined(MATCH_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__) && !defined(__wasm__)
  const __uint128_t product = static_cast<__uint128_t>(fraction) * sides;
  fraction = static_cast<std::uint64_t>(product);
  return static_cast<std::size_t>(product >> 64);
#else
  const std::uint64_t carry = ((fraction & 0xffffffff) * sides) >> 32;
  const std::uint64_t die = ((fraction >> 32) * sides + carry) >> 32;
  fraction *= sides;
  return static_cast<std::size_t>(die);
#endif
}

/// The number of ways that the dice of `Size` positions from `first` can fall.
template <std::size_t Size>
MATCH_INLINE constexpr std::uint64_t outcomes(std::uint64_t first) {
  std::uint64_t product = 1;
  MATCH_UNROLL
  for (std::size_t k = 1; k <= Size; ++k) product *= first + k;
  return product;
}

/// Whether a word that leaves this fraction must be drawn again, to keep the outcomes even.
MATCH_INLINE constexpr bool rejected(std::uint64_t fraction, std::uint64_t outcome_count) {
  return MATCH_RARELY(fraction < outcome_count) && fraction < (0 - outcome_count) % outcome_count;
}

/// The next word that a batch with so many outcomes accepts.
template <class Words>
MATCH_INLINE inline std::uint64_t accepted_word(Words& words, std::uint64_t outcome_count) {
  std::uint64_t word = words();
  while (rejected(word * outcome_count, outcome_count)) word = words();
  return word;
}

/// Visits the first `used` dice of a batch. The word is judged before any die is rolled, which
/// suits a constant `first` or a partial batch.
template <std::size_t Size, class Words, class Visit>
MATCH_INLINE inline void judge_then_roll(Words& words, std::size_t first, std::size_t used,
                                         Visit& visit) {
  std::uint64_t fraction = accepted_word(words, outcomes<Size>(first));
  MATCH_UNROLL
  for (std::size_t k = 0; k < Size; ++k) {
    if (k < used) visit(first + k, roll(fraction, first + k + 1));
  }
}

/// Visits a whole batch. The word is judged by what its dice leave, which nearly always saves
/// working out the number of outcomes.
template <std::size_t Size, class Words, class Visit>
MATCH_INLINE inline void roll_then_judge(Words& words, std::size_t first, Visit& visit) {
  constexpr int most_outcome_bits = 56;  // in any batch of any tier
  std::array<std::size_t, Size> dice{};
  std::uint64_t fraction = 0;
  do {
    fraction = words();
    MATCH_UNROLL
    for (std::size_t k = 0; k < Size; ++k) dice[k] = roll(fraction, first + k + 1);
  } while (MATCH_RARELY((fraction >> most_outcome_bits) == 0) &&
           rejected(fraction, outcomes<Size>(first)));
  MATCH_UNROLL
  for (std::size_t k = 0; k < Size; ++k) visit(first + k, dice[k]);
}

/// Visits the positions from `Begin` up to `End` or `count`, `Size` to a word.
template <std::size_t Size, std::size_t Begin, std::size_t End, class Words, class Visit>
MATCH_INLINE inline void roll_tier(Words& words, std::size_t count, Visit& visit) {
  if (count <= Begin) return;
  const std::size_t last = count < End ? count : End;
  const std::size_t whole = last - (last - Begin) % Size;
  for (std::size_t first = Begin; first < whole; first += Size) {
    roll_then_judge<Size>(words, first, visit);
  }
  if (whole < last) judge_then_roll<Size>(words, whole, last - whole, visit);
}

/// The most positions that the mapping covers.
inline constexpr std::size_t max_positions = 0xffffffff;

/// A batch that starts before `end`, and not in an earlier tier, has this many dice.
struct Tier {
  std::size_t end;
  std::size_t dice;
};
inline constexpr std::array<Tier, 5> tiers{
    {{64, 8}, {1U << 14, 4}, {1U << 18, 3}, {1U << 28, 2}, {max_positions, 1}}};

/// Calls `visit(position, die)` for each position below `count`, in order. A caller that has dealt
/// with the first batch itself can have it `Start` at 8.
template <std::size_t Start = 0, class Words, class Visit>
MATCH_INLINE inline void roll_dice(Words words, std::size_t count, Visit visit) {
  // Unrolled, so that each batch's sides and outcomes are constants.
  MATCH_UNROLL
  for (std::size_t first = Start; first < 64; first += 8) {
    if (count < first + 8) {
      if (count > first) judge_then_roll<8>(words, first, count - first, visit);
      return;
    }
    judge_then_roll<8>(words, first, 8, visit);
  }
  roll_tier<tiers[1].dice, tiers[0].end, tiers[1].end>(words, count, visit);
  roll_tier<tiers[2].dice, tiers[1].end, tiers[2].end>(words, count, visit);
  roll_tier<tiers[3].dice, tiers[2].end, tiers[3].end>(words, count, visit);
  roll_tier<tiers[4].dice, tiers[3].end, tiers[4].end>(words, count, visit);
}

/// The same dice from one small loop, for a `visit` that is too large to repeat.
template <class Words, class Visit>
// NOLINTNEXTLINE(*-value-param): `visit` holds an iterator or two.
void roll_dice_in_a_loop(Words words, std::size_t count, Visit visit) {
  for (std::size_t position = 0, tier = 0; position < count;) {
    if (position >= tiers[tier].end) ++tier;
    std::size_t size = tiers[tier].dice;
    std::uint64_t outcome_count = 1;
    for (std::size_t k = 1; k <= size; ++k) outcome_count *= position + k;
    std::uint64_t fraction = accepted_word(words, outcome_count);
    for (; size > 0 && position < count; --size, ++position) {
      visit(position, roll(fraction, position + 1));
    }
  }
}

}  // namespace match::detail
