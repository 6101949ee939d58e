// Step 2: the swaps that the dice ask for.
//
// Lanes cannot be indexed apart, so a new card is put in place by comparing its die with every
// position. Two tricks make that three instructions a position:
// - A pass places two pairs or one larger group, and faces are counted back from the newest.
//   The new faces are then -1 and 0 (all ones and all zeros), so writing one is an OR or an
//   AND-NOT.
// - The card that was displaced is never searched for. The XOR of all the cards is known, so it is
//   the one missing from the XOR of those in place.
#pragma once

#include "vectors.hpp"

namespace match::detail::MATCH_LANES {

/// One pass over the positions, which places the cards numbered from `first`.
template <std::size_t GroupSize>
class Pass {
 public:
  static constexpr std::size_t cards_per_pass = GroupSize == 3 ? 3 : 4;
  static constexpr std::uint8_t faces_per_pass = cards_per_pass / GroupSize;

  MATCH_INLINE Pass(const Rows& dice, std::size_t first) {
    // Pairs and fours cancel in the XOR, but for half a pair. Each earlier triple counts once.
    std::uint8_t earlier = 0;
    if constexpr (GroupSize == 3) {
      for (std::size_t age = 1; age <= first / 3; ++age)
        earlier ^= static_cast<std::uint8_t>(0 - age);
    }
    MATCH_UNROLL
    for (std::size_t k = 0; k < cards_per_pass; ++k) {
      dice_[k] = dice[first + k];
      missing_[k] = GroupSize == 2 && k == 0 ? ~U8s{} : U8s{} + earlier;
    }
  }

  /// Takes the next position's card through the swaps from `first_swap` on.
  MATCH_INLINE U8s visit(U8s card, std::size_t first_swap) {
    MATCH_UNROLL
    for (std::size_t k = 0; k < cards_per_pass; ++k) {
      if (k < first_swap) continue;
      const bool is_minus_one = GroupSize == 2 && k < 2;
      if constexpr (lanes == 64) {  // AVX-512 compares into a mask register, and selects by it.
        card = dice_[k] == position_ ? (is_minus_one ? ~U8s{} : U8s{}) : card;
      } else {
        const auto hit = as<U8s>(dice_[k] == position_);
        card = is_minus_one ? card | hit : card & ~hit;
      }
      missing_[k] ^= card;
    }
    position_ += 1;
    return card;
  }

  /// The card that swap `k` moved to the end, once every position before that has been visited.
  [[nodiscard]] MATCH_INLINE U8s displaced(std::size_t k) const { return missing_[k]; }

 private:
  std::array<U8s, cards_per_pass> dice_;
  std::array<U8s, cards_per_pass> missing_;  // starts as the XOR of all cards after each swap
  U8s position_{};
};

/// Fills `faces` from the dice. Returns what must be added to each to give its id.
template <std::size_t GroupSize>
MATCH_INLINE inline std::uint8_t place_all(Rows& dice, std::size_t cards, Rows& faces) {
  constexpr std::size_t cards_per_pass = Pass<GroupSize>::cards_per_pass;
  if (GroupSize == 2 && cards % cards_per_pass != 0) {
    // The last pass has one pair too many, so that pair gets dice which name no position.
    dice[cards] = dice[cards + 1] = ~U8s{};
  }
  std::size_t first = 0;
  for (; first < cards; first += cards_per_pass) {
    Pass<GroupSize> pass(dice, first);
    for (std::size_t done = 0; done < first; done += cards_per_pass) {
      MATCH_UNROLL
      for (std::size_t k = 0; k < cards_per_pass; ++k) {
        faces[done + k] = pass.visit(faces[done + k] - Pass<GroupSize>::faces_per_pass, 0);
      }
    }
    MATCH_UNROLL
    for (std::size_t k = 0; k < cards_per_pass; ++k) {
      faces[first + k] = pass.visit(pass.displaced(k), k + 1);
    }
  }
  return static_cast<std::uint8_t>(first / GroupSize - 1);
}

}  // namespace match::detail::MATCH_LANES
