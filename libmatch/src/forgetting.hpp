// The chances in a `Memory`, as draws. `MemoryBot` and the simulator must make the same ones.
#pragma once

#include <match/bot.hpp>
#include <match/detail/draws.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

namespace match::detail {

/// The half-life of one game. It calls no function of `<cmath>` and adds to no product, which could
/// be fused, so every platform gets the same bits.
inline std::optional<double> half_life_of_game(const Memory& memory, Seed seed) {
  if (!memory.half_life || memory.spread == 0) return memory.half_life;
  // Twelve uniform numbers add up to nearly a standard normal one.
  auto words = Draws(seed, Draws::Use::spreading).at(0);
  std::int64_t sum = std::int64_t{-6} * 0xffff;
  for (int nth = 0; nth < 3; ++nth) {
    const std::uint64_t word = words();
    for (int shift = 0; shift < 64; shift += 16)
      sum += static_cast<std::int64_t>(word >> shift & 0xffff);
  }
  const double doublings = memory.spread * static_cast<double>(sum) * 0x1p-16;
  // 2^x is very nearly (1 + x ln 2 / n)^n, here with an n of 2^16.
  double factor = 1 + doublings / (0x1p16 * std::numbers::log2e);
  for (int squaring = 0; squaring < 16; ++squaring) factor *= factor;
  return *memory.half_life * factor;
}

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
