// Random words that depend only on a seed and on how far the game has come.
#pragma once

#include <match/detail/words.hpp>
#include <match/seed.hpp>

#include <cstdint>

namespace match::detail {

/// The uses of chance, kept apart from each other and from the deal of an equal seed.
enum class Chance : std::uint64_t { noticing = 1, guessing = 2, previewing = 3, resampling = 4 };

inline SeededWords<> chance_words(Seed seed, Chance use, std::uint64_t step) {
  return {mix(mix(seed.value()) + static_cast<std::uint64_t>(use)), step};
}

}  // namespace match::detail
