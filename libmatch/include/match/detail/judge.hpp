// What makes a miss a slip, and a match lucky. The rule of lives and the review both ask this.
#pragma once

#include <match/board.hpp>
#include <match/knowledge.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace match::detail {

/// Follows a game, and judges each pick against what its player had seen before it.
class Judge {
 public:
  /// One that follows no game, and costs nothing.
  Judge() = default;
  Judge(const Board& board, const View& opening);
  explicit operator bool() const { return !players_.empty(); }

  /// Each takes an accepted action, with the view from before it.
  void pick(std::span<const Slot> slots, const Board& board, const View& view);
  void peek(const Board& board, const View& view);

  /// Whether the player's latest turn had a guess at an unseen card.
  [[nodiscard]] bool guessed(std::size_t player) const { return players_[player].guessed; }
  /// The seen cards that make that turn a slip if it missed. Empty if it would be none.
  [[nodiscard]] const Cards& overlooked(std::size_t player) const {
    return players_[player].overlooked;
  }

  bool operator==(const Judge&) const = default;

 private:
  struct Player {
    Knowledge knowledge;  // their own, since a peek is private
    bool guessed = false;
    Cards overlooked;

    void judge(const Cards& picked, const View& view);
    void see(const Board& board);
    bool operator==(const Player&) const = default;
  };

  std::vector<Player> players_;
};

}  // namespace match::detail
