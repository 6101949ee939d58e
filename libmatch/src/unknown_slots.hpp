// The face-down cards that a bot does not know, to be drawn from by number.
#pragma once

#include <match/detail/recollection.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match::detail {

class UnknownSlots {
 public:
  UnknownSlots(const Recollection& recollection, const Cards& up) {
    for (std::size_t index = 0; index * 64 < recollection.board_size(); ++index) {
      std::uint64_t bits = recollection.unknown_word(index);
      for (const Card card : up)
        bits &= card.slot.index() / 64 == index ? ~SlotSet::bit_of(card.slot) : bits;
      words_[index] = {bits, running_counts(bits)};
      size_ += static_cast<std::size_t>(words_[index].counts >> 56);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// In slot order, from 0. There must be so many.
  [[nodiscard]] Slot operator[](std::uint64_t before) const {
    std::size_t index = 0;
    while (before >= words_[index].counts >> 56) before -= words_[index++].counts >> 56;
    const auto [bits, counts] = words_[index];
    // It finds the byte, and then, with each of that byte's bits spread to a byte, the bit.
    const std::size_t shift = 8 * bytes_up_to(before, counts);
    const std::uint64_t spread = (bits >> shift & 0xff) * ones & 0x8040201008040201;
    const std::uint64_t bit_counts = ((spread + 0x7f * ones) >> 7 & ones) * ones;
    return Slot{64 * index + shift +
                bytes_up_to(before - (counts << 8 >> shift & 0xff), bit_counts)};
  }

 private:
  static constexpr std::uint64_t ones = 0x0101010101010101;

  /// In each byte, the number of bits that are set in that byte of the word and those below.
  static constexpr std::uint64_t running_counts(std::uint64_t word) {
    word -= word >> 1 & 0x55 * ones;
    word = (word & 0x33 * ones) + (word >> 2 & 0x33 * ones);
    return ((word + (word >> 4)) & 0x0f * ones) * ones;
  }

  /// How many bytes of `counts` are no more than `most`. All are under 128.
  static constexpr std::size_t bytes_up_to(std::uint64_t most, std::uint64_t counts) {
    return static_cast<std::size_t>((((most | 0x80) * ones - counts) >> 7 & ones) * ones >> 56);
  }

  struct Word {
    std::uint64_t bits;
    std::uint64_t counts;
  };
  std::array<Word, max_cards / 64> words_;  // set only as far as the board goes
  std::size_t size_ = 0;
};

}  // namespace match::detail
