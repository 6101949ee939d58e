// The other ways to shuffle, each written to be as fast as it can be.
#pragma once

#include <match/detail/dice.hpp>
#include <match/detail/words.hpp>

#include <pcg_random.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <span>

namespace bench {

struct WordGenerator {
  using result_type = std::uint64_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return ~result_type{0}; }
};

/// Wang Yi's wyrand.
class Wyrand : public WordGenerator {
 public:
  explicit Wyrand(std::uint64_t seed) : state_(seed) {}

  result_type operator()() {
    state_ += 0xa0761d6478bd642f;
    const __uint128_t product = __uint128_t{state_} * (state_ ^ 0xe7037ed1a0b428db);
    return static_cast<result_type>(product >> 64) ^ static_cast<result_type>(product);
  }

 private:
  std::uint64_t state_;
};

/// Lehmer's multiplicative generator, with 128 bits of state.
class Lehmer : public WordGenerator {
 public:
  explicit Lehmer(std::uint64_t seed) : state_(__uint128_t{match::detail::mix(seed)} << 1 | 1) {}

  result_type operator()() {
    state_ *= 0xda942042e4dd58b5;
    return static_cast<result_type>(state_ >> 64);
  }

 private:
  __uint128_t state_;
};

template <class Engine>
struct StdShuffle {
  using Generator = Engine;

  template <class T>
  static void shuffle(std::span<T> items, Generator& generator) {
    std::shuffle(items.begin(), items.end(), generator);
  }
};

template <class Engine>
struct PcgShuffle {
  using Generator = Engine;

  template <class T>
  static void shuffle(std::span<T> items, Generator& generator) {
    pcg_extras::shuffle(items.begin(), items.end(), generator);
  }
};

/// Brackett-Rozinsky and Lemire's shuffle: from the end down, with up to six dice a word. It
/// multiplies by the same tuned code as libmatch.
template <class Engine>
struct BatchedShuffle {
  using Generator = Engine;

  template <class T>
  static void shuffle(std::span<T> items, Generator& generator) {
    std::size_t left = items.size();
    down_to<2>(1U << 19, items.data(), left, generator);
    down_to<3>(1U << 14, items.data(), left, generator);
    down_to<4>(1U << 11, items.data(), left, generator);
    down_to<5>(1U << 9, items.data(), left, generator);
    down_to<6>(6, items.data(), left, generator);
    finish<5>(items.data(), left, generator);
  }

 private:
  /// `bound` is at least the number of outcomes, so most words are accepted without computing that.
  template <std::size_t Dice, class T>
  MATCH_INLINE static void batch(T* items, std::size_t left, std::uint64_t& bound,
                                 Generator& generator) {
    std::array<std::size_t, Dice> dice{};
    while (true) {
      std::uint64_t word = generator();
      MATCH_UNROLL
      for (std::size_t k = 0; k < Dice; ++k) dice[k] = match::detail::roll(word, left - k);
      if (!MATCH_RARELY(word < bound)) break;
      bound = match::detail::outcomes<Dice>(left - Dice);
      if (!match::detail::rejected(word, bound)) break;
    }
    MATCH_UNROLL
    for (std::size_t k = 0; k < Dice; ++k) std::swap(items[left - k - 1], items[dice[k]]);
  }

  template <std::size_t Dice, class T>
  MATCH_INLINE static void down_to(std::size_t floor, T* items, std::size_t& left,
                                   Generator& generator) {
    if (left <= floor) return;
    std::uint64_t bound = match::detail::outcomes<Dice>(left - Dice);
    for (; left > floor; left -= Dice) batch<Dice>(items, left, bound, generator);
  }

  template <std::size_t Dice, class T>
  MATCH_INLINE static void finish(T* items, std::size_t left, Generator& generator) {
    if (left == Dice + 1) {
      std::uint64_t bound = match::detail::outcomes<Dice>(1);
      batch<Dice>(items, Dice + 1, bound, generator);
    } else if constexpr (Dice > 1) {
      finish<Dice - 1>(items, left, generator);
    }
  }
};

}  // namespace bench
