// What the players have seen, for hints and for bots of your own.
#pragma once

#include <match/event.hpp>
#include <match/view.hpp>

#include <array>
#include <optional>

namespace match {

/// What someone who forgets nothing knows of one game. It is fed only events, so it holds no
/// secret.
class MATCH_API Knowledge {
 public:
  /// Takes in the cards that an event shows. Give it every event of the game.
  void observe(const Event& event);

  /// The face of the card in this slot, if it has been seen.
  [[nodiscard]] std::optional<Face> face_at(Slot slot) const {
    return slot.index() < faces_.size() ? faces_[slot.index()] : std::nullopt;
  }

  /// Cards that are sure to make this turn a match: a whole group, or the rest of the
  /// group that is up. A card is sure if it has been seen or lies open, or if all unseen cards of
  /// its side must be alike. Empty if there are none, or if no card may be picked now.
  [[nodiscard]] Cards sure_match(const View& view) const;

  bool operator==(const Knowledge&) const = default;

 private:
  std::array<std::optional<Face>, max_cards> faces_{};
};

}  // namespace match
