// What makes a miss a slip, and a match lucky. The game, its hint and the review all ask this.
#pragma once

#include <match/board.hpp>
#include <match/detail/slot_set.hpp>
#include <match/detail/tally.hpp>
#include <match/view.hpp>

#include <bitset>
#include <cstddef>
#include <span>

namespace match::detail {

/// Keeps what has been seen in a game, and judges a pick against it. A pick is judged for the
/// player who has the turn, with the view from before it.
class Judge {
 public:
  /// Every player sees this card.
  void see(Card card, const View& view);
  /// Every player sees this card, but forgetting it is not a slip.
  void glimpse(Slot slot) { glimpsed_.insert(slot); }
  /// One player sees every card.
  void peek(std::size_t player) { peeked_[player] = true; }
  void forget_peeks() { peeked_.reset(); }
  /// The turn's cards leave play.
  void remove_match(const View& view);

  void judge_pick(std::span<const Slot> picked, const Board& board, const View& view);
  /// Whether the turn of the last pick is a slip if it misses.
  [[nodiscard]] bool is_slip() const { return is_slip_; }

  /// Whether all the players have been shown this card.
  [[nodiscard]] bool is_public(Slot slot) const {
    return seen_.contains(slot) || glimpsed_.contains(slot);
  }
  /// The seen cards that make the turn a slip, given those found at its `earlier` picks.
  [[nodiscard]] Cards overlooked(std::span<const Slot> picked, const Cards& earlier,
                                 const Board& board, const View& view) const;
  /// Whether picking these cards includes a guess at an unseen card.
  [[nodiscard]] bool is_guess(std::span<const Slot> picked, const Board& board,
                              const View& view) const;
  /// As `Game::hint`.
  [[nodiscard]] Cards hint(const Board& board, const View& view) const;

  bool operator==(const Judge&) const = default;

 private:
  [[nodiscard]] bool has_seen(Slot slot, const View& view) const;
  [[nodiscard]] bool could_know(Slot slot, const View& view) const;
  [[nodiscard]] bool knows_match(const View& view) const;
  [[nodiscard]] bool finds_fault(std::span<const Slot> picked, const Board& board,
                                 const View& view) const;

  SlotSet seen_;
  SlotSet glimpsed_;
  Tally seen_in_play_;
  std::bitset<max_players> peeked_;
  bool is_slip_ = false;
};

}  // namespace match::detail
