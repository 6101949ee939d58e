// The chances in a `Memory`, as draws. `MemoryBot` and the simulator must make the same ones.
#pragma once

#include <match/detail/draws.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace match::detail {

/// Whether a memory takes in the card that it is shown at this step.
inline bool notices(double reliability, const Draws& noticing, std::uint64_t step) {
  if (reliability >= 1) return true;
  const auto draw = static_cast<std::int64_t>(noticing.at(step)() >> 11);
  return static_cast<double>(draw) < reliability * 0x1p53;
}

/// The age that a sighting lasts to, so that it lasts to an age `a` with the chance
/// `1 / (1 + (a / half_life)^2)`. Products, a quotient and a root round alike on every platform.
inline std::uint64_t lasting_age(double half_life, const Draws& fading, std::uint64_t step) {
  const auto part = static_cast<std::int64_t>(fading.at(step)() >> 11 | 1);
  const std::int64_t rest = (std::int64_t{1} << 53) - part;
  const double age = half_life * std::sqrt(static_cast<double>(part) / static_cast<double>(rest));
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(age, 0x1p62)));
}

}  // namespace match::detail
