// Random words that depend only on a seed, their use, and how far the game has come.
#pragma once

#include <match/detail/words.hpp>
#include <match/seed.hpp>

#include <cstdint>

namespace match::detail {

class Draws {
 public:
  /// Each use is kept apart from the others, and from the deal of an equal seed.
  enum class Use : std::uint64_t {
    noticing = 1,
    guessing,
    previewing,
    resampling,
    glimpsing,
    fading,
    choosing_rows,
    spreading
  };

  Draws(Seed seed, Use use) : key_(mix(mix(seed.value()) + static_cast<std::uint64_t>(use))) {}

  [[nodiscard]] SeededWords<> at(std::uint64_t step) const { return {key_, step}; }

 private:
  std::uint64_t key_;
};

}  // namespace match::detail
