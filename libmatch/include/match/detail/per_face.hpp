// Counting cards by their face.
#pragma once

#include <match/deal.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match::detail {

/// A number of cards for each face, starting at 0.
class PerFace {
 public:
  std::uint16_t& operator[](Face face) { return counts_[static_cast<std::size_t>(face)]; }
  std::size_t operator[](Face face) const { return counts_[static_cast<std::size_t>(face)]; }

  bool operator==(const PerFace&) const = default;

 private:
  std::array<std::uint16_t, 256> counts_{};
};

}  // namespace match::detail
