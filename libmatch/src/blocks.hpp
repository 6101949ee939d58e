// The dice of dice.hpp, rolled in AVX2 a small block ahead of their use, so that the CPU overlaps
// one block's rolling with the last one's swaps. The lanes are consecutive words of one seed.
//
// Each function names its target, so no compiler flag is needed.
#pragma once

#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// GCC for Windows does not align the stack for these vectors (GCC bug 54412).
#if defined(MATCH_GNU_EXTENSIONS) && defined(__x86_64__) && defined(__LP64__) && \
    !defined(__CYGWIN__)
#define MATCH_HAS_BLOCKS 1
#define MATCH_AVX2 __attribute__((target("avx2")))

namespace match::detail {

/// False in a static initializer that runs before the runtime's, which costs only speed.
inline bool can_roll_blocks() { return __builtin_cpu_supports("avx2"); }

using Four = std::uint64_t __attribute__((vector_size(32)));
using EightHalves = std::uint32_t __attribute__((vector_size(32)));

/// The whole products of the low halves.
MATCH_AVX2 MATCH_INLINE inline Four times_low(Four a, Four b) {
  using Ints = int __attribute__((vector_size(32)));
  return reinterpret_cast<Four>(
      __builtin_ia32_pmuludq256(reinterpret_cast<Ints>(a), reinterpret_cast<Ints>(b)));
}

/// `a * factor` in two multiplies, where the compilers use three.
MATCH_AVX2 MATCH_INLINE inline Four times(Four a, std::uint64_t factor) {
  const Four crossed = Four{} + (factor << 32 | factor >> 32);
  const auto cross = reinterpret_cast<Four>(reinterpret_cast<EightHalves>(a) *
                                            reinterpret_cast<EightHalves>(crossed));
  return times_low(a, Four{} + factor) + (cross << 32) + (cross & 0xffffffff00000000);
}

MATCH_AVX2 MATCH_INLINE inline Four mix_four(Four z) {
  z = times(z ^ (z >> 30), first_mixer);
  z = times(z ^ (z >> 27), second_mixer);
  return z ^ (z >> 31);
}

/// The least fraction that any word has left, to 32 bits. Only a small one can mean a rejection.
class LeastFraction {
 public:
  MATCH_AVX2 MATCH_INLINE LeastFraction() : least_(~EightHalves{}) {}

  /// Takes the top halves of four fractions, each in the low half of its lane.
  MATCH_AVX2 MATCH_INLINE void add(Four fractions) {
    const auto halves = reinterpret_cast<EightHalves>(fractions);
    least_ = halves < least_ ? halves : least_;
  }

  /// Whether batches of up to so many outcomes accepted every word.
  [[nodiscard]] MATCH_AVX2 MATCH_INLINE bool clears(std::uint64_t outcome_count) const {
    using Longs = std::int64_t __attribute__((vector_size(32)));
    using Signs = double __attribute__((vector_size(32)));
    const Longs close = (reinterpret_cast<Longs>(least_) & 0xffffffff) -
                        static_cast<std::int64_t>((outcome_count >> 32) + 1);
    return __builtin_ia32_movmskpd256(reinterpret_cast<Signs>(close)) == 0;
  }

 private:
  EightHalves least_;
};

/// The dice of `Vectors` times four words, `Size` to a word, if none of the words is rejected.
template <std::size_t Size, std::size_t Vectors>
class Block {
 public:
  static constexpr std::size_t word_count = 4 * Vectors;
  static constexpr std::size_t positions = Size * word_count;

  /// Rolls for the positions from `first`, with the words that `words` would give next.
  MATCH_AVX2 MATCH_INLINE void roll(SeededWords<> words, std::size_t first, LeastFraction& least) {
    Four states = Four{1, 2, 3, 4} * golden_gamma + words.state();
    Four sides = Four{0, 1, 2, 3} * Size + 1 + first;
    MATCH_UNROLL
    for (std::size_t vector = 0; vector < Vectors; ++vector) {
      Four low = mix_four(states);
      Four high = low >> 32;
      MATCH_UNROLL
      for (std::size_t k = 0; k < Size; ++k) {
        low = times_low(low, sides + k);
        high = times_low(high, sides + k) + (low >> 32);
        rolled_[vector * Size + k].lanes = high;
      }
      least.add(high);
      states += 4 * golden_gamma;
      sides += 4 * Size;
    }
  }

  [[nodiscard]] MATCH_INLINE std::uint32_t die(std::size_t index) const {
    // It is the top half of a lane. Volatile keeps this a load, and not a slower extraction.
    using Half = std::uint32_t __attribute__((may_alias));
    const std::size_t word = index / Size;
    const Rolled& rolled = rolled_[word / 4 * Size + index % Size];
    return reinterpret_cast<const volatile Half*>(&rolled)[word % 4 * 2 + 1];
  }

  /// Calls `visit(index, die)` for each.
  template <class Visit>
  MATCH_INLINE void for_each(Visit visit) const {
    _Pragma("GCC unroll 32") for (std::size_t index = 0; index < positions; ++index) {
      visit(index, die(index));
    }
  }

 private:
  struct alignas(32) Rolled {
    Four lanes;
  };
  std::array<Rolled, Vectors * Size> rolled_;
};

/// Visits the first tier, which is too short for blocks.
template <class Visit>
MATCH_INLINE inline void roll_first_tier(SeededWords<>& words, Visit& visit) {
  constexpr std::size_t end = tiers[0].end;
  MATCH_UNROLL
  for (std::size_t first = 0; first < end; first += 8) judge_then_roll<8>(words, first, 8, visit);
}

}  // namespace match::detail

#endif
