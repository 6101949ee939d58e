#pragma once

#include <cstdint>

namespace match {

/// Names one shuffle, the same on every platform and in every release. It is not secret: a player
/// can work it out from a few cards.
class Seed {
 public:
  /// Every number is a good seed, and neighbouring numbers give unrelated boards.
  constexpr explicit Seed(std::uint64_t value) : value_(value) {}

  /// The number it was made from.
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

  bool operator==(const Seed&) const = default;

 private:
  std::uint64_t value_;
};

}  // namespace match
