// The set bits of a word, counted and found by number, on CPUs with no instruction for either.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace match::detail {

/// For each byte, the places of its set bits.
inline constexpr auto places_in_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    std::size_t found = 0;
    for (std::uint8_t place = 0; place < 8; ++place) {
      if ((byte >> place & 1) != 0) table[byte][found++] = place;
    }
  }
  return table;
}();

class CountedBits {
 public:
  CountedBits() = default;
  explicit constexpr CountedBits(std::uint64_t bits) : bits_(bits), counts_(running_counts(bits)) {}

  [[nodiscard]] constexpr std::size_t size() const {
    return static_cast<std::size_t>(counts_ >> 56);
  }

  /// The place of the set bit that has so many below it. There must be one.
  [[nodiscard]] constexpr std::size_t operator[](std::uint64_t below) const {
    // The top bit of a byte stays set if its count is over `below`. Counts are under 128.
    const std::uint64_t over = (counts_ + (0x7f - below) * ones) & 0x80 * ones;
    const auto shift = static_cast<std::size_t>(std::countr_zero(over)) - 7;
    const auto below_in_byte = static_cast<std::size_t>(below - (counts_ << 8 >> shift & 0xff));
    return shift + places_in_byte[bits_ >> shift & 0xff][below_in_byte];
  }

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101;

  /// In each byte, the number of bits that are set in that byte of the word and those below.
  static constexpr std::uint64_t running_counts(std::uint64_t word) {
    word -= word >> 1 & 0x55 * ones;
    word = (word & 0x33 * ones) + (word >> 2 & 0x33 * ones);
    return ((word + (word >> 4)) & 0x0f * ones) * ones;
  }

  std::uint64_t bits_;
  std::uint64_t counts_;
};

}  // namespace match::detail
