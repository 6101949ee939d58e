// Sources of random 64-bit words: step 1 of the mapping in docs/dealing.md. No result may change.
#pragma once

#include <match/detail/compiler.hpp>

#include <cstdint>

namespace match::detail {

inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;
inline constexpr std::uint64_t first_mixer = 0xbf58476d1ce4e5b9;
inline constexpr std::uint64_t second_mixer = 0x94d049bb133111eb;

/// SplitMix64's output function, for a word or a vector of words.
template <class Word>
MATCH_INLINE constexpr Word mix(Word z) {
  z = (z ^ (z >> 30)) * first_mixer;
  z = (z ^ (z >> 27)) * second_mixer;
  return z ^ (z >> 31);
}

/// The words that a seed gives for `count` items. A vector of seeds gives a vector of words.
template <class Word = std::uint64_t>
class SeededWords {
 public:
  MATCH_INLINE constexpr SeededWords(Word seed, std::uint64_t count)
      : state_(mix(seed + count * golden_gamma)) {}

  MATCH_INLINE constexpr Word operator()() {
    state_ = state_ + golden_gamma;
    return mix(state_);
  }

  MATCH_INLINE constexpr void skip(std::uint64_t count) { state_ = state_ + count * golden_gamma; }
  [[nodiscard]] MATCH_INLINE constexpr Word state() const { return state_; }

 private:
  Word state_;
};

/// Words joined from the draws of a generator of any range.
template <class Generator>
class DrawnWords {
 public:
  explicit DrawnWords(Generator& generator) : generator_(&generator) {}

  std::uint64_t operator()() {
    std::uint64_t word = draw();
    if constexpr (bits < 64) {
      for (int filled = bits; filled < 64; filled += bits) word = (word << bits) | draw();
    }
    return word;
  }

 private:
  // The parentheses keep the min and max macros of <windows.h> away.
  using Draw = decltype((Generator::max)() - (Generator::min)());

  // The largest 2^bits - 1 that the generator's range covers.
  static constexpr Draw mask = [] {
    const Draw range = (Generator::max)() - (Generator::min)();
    Draw ones = 1;
    while (ones <= (range - 1) / 2) ones = ones * 2 + 1;
    return ones;
  }();
  static constexpr int bits = [] {
    int count = 0;
    for (Draw rest = mask; rest != 0; rest /= 2) ++count;
    return count;
  }();

  std::uint64_t draw() {
    while (true) {
      const Draw value = (*generator_)() - (Generator::min)();
      if (value <= mask) return static_cast<std::uint64_t>(value);
    }
  }

  Generator* generator_;
};

}  // namespace match::detail
