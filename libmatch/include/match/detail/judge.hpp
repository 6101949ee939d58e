// What makes a miss a slip, and a match lucky. The game, its hint and the review all ask this.
#pragma once

#include <match/board.hpp>
#include <match/detail/per_face.hpp>
#include <match/detail/slot_set.hpp>
#include <match/view.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace match::detail {

/// Keeps what has been seen in a game, and judges a pick against it. A pick is judged for the
/// player who has the turn, with the view from before it.
class Judge {
 public:
  /// Every player sees this card.
  void see(Card card, std::size_t group_size) {
    // Here and in `finds_fault`, a branch on the cards would be guessed wrong half of the time.
    const auto is_new = static_cast<std::uint16_t>(!seen_.contains(card.slot));
    seen_.insert(card.slot);
    seen_of_[card.face] += is_new;
    known_faces_ += is_new & static_cast<std::size_t>(seen_of_[card.face] == group_size);
  }
  /// Every player sees this card, but forgetting it is not a slip.
  void glimpse(Slot slot) { glimpsed_.insert(slot); }
  /// One player sees every card.
  void peek(std::size_t player) { peeked_[player] = true; }
  /// A group of this face leaves play.
  void remove_group(Face face, std::size_t group_size) {
    seen_of_[face] = static_cast<std::uint16_t>(seen_of_[face] - group_size);
    if (seen_of_[face] < group_size) --known_faces_;
  }

  /// Whether this card, picked by itself, makes the turn a slip if it misses.
  [[nodiscard]] bool finds_fault(Card card, const View& view) const {
    if (view.turned.empty()) return knows_match(view);
    const Face first = view.turned.front().face;
    // Once two cards that are up differ, the turn is lost whatever comes next.
    if (view.turned.size() > 1 && is_lost(view)) return false;
    // Bitwise, since a CPU cannot predict any of the three.
    const int foretold =
        static_cast<int>(has_seen(card.slot, view)) & static_cast<int>(card.face != first);
    return (static_cast<int>(knows_match(view)) | foretold) != 0;
  }
  /// The same for the cards of any pick. It never scans the board.
  [[nodiscard]] bool finds_fault(const Cards& picked, const View& view) const;
  /// The seen cards that make the turn a slip, given those found at its `earlier` picks.
  [[nodiscard]] Cards overlooked(const Cards& picked, const Cards& earlier, const Board& board,
                                 const View& view) const;
  /// Whether picking these cards includes a guess at an unseen card.
  [[nodiscard]] bool is_guess(const Cards& picked, const Board& board, const View& view) const;
  /// As `Game::hint`.
  [[nodiscard]] Cards hint(const Board& board, const View& view) const;

  bool operator==(const Judge&) const = default;

 private:
  [[nodiscard]] bool has_seen(Slot slot, const View& view) const {
    return peeked_[view.player] || seen_.contains(slot);
  }
  [[nodiscard]] bool could_know(Slot slot, const View& view) const {
    return has_seen(slot, view) || glimpsed_.contains(slot);
  }
  [[nodiscard]] bool knows_match(const View& view) const {
    if (peeked_[view.player]) return true;
    return view.turned.empty() ? known_faces_ > 0
                               : seen_of_[view.turned.front().face] >= view.group_size;
  }
  [[nodiscard]] static bool is_lost(const View& view);
  [[nodiscard]] Cards seen_among(const Cards& picked, const View& view) const;

  SlotSet seen_;
  SlotSet glimpsed_;
  PerFace seen_of_;              // the seen cards that are still in play
  std::size_t known_faces_ = 0;  // faces with a whole group of those
  std::array<bool, max_players> peeked_{};
};

}  // namespace match::detail
