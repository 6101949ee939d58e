// The face-down cards that a bot does not know, to be drawn from by number.
#pragma once

#include <match/detail/recollection.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "bits.hpp"

namespace match::detail {

class UnknownSlots {
 public:
  UnknownSlots(const Recollection& recollection, const Cards& up) {
    for (std::size_t index = 0; index * 64 < recollection.board_size(); ++index) {
      std::uint64_t bits = recollection.unknown_word(index);
      for (const Card card : up)
        bits &= card.slot.index() / 64 == index ? ~SlotSet::bit_of(card.slot) : bits;
      words_[index] = CountedBits(bits);
      size_ += words_[index].size();
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  /// In slot order, from 0. There must be so many.
  [[nodiscard]] Slot operator[](std::uint64_t before) const {
    std::size_t index = 0;
    while (before >= words_[index].size()) before -= words_[index++].size();
    return Slot{64 * index + words_[index][before]};
  }

 private:
  std::array<CountedBits, max_cards / 64> words_;  // set only as far as the board goes
  std::size_t size_ = 0;
};

}  // namespace match::detail
