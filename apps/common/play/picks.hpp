// From an entry, a click or an arrow key to the cards that it names.
#pragma once

#include <match/game.hpp>

#include <optional>
#include <vector>

#include "common/app.hpp"
#include "common/terminal/input.hpp"

namespace app {

/// What a player has named in this turn, and the game has not yet been given.
struct Picks {
  std::vector<match::Slot> slots;
  std::size_t peek_positions = 0;

  [[nodiscard]] std::size_t size() const { return slots.size() + peek_positions; }
};

/// `picks` with more cards. Fails whole if the game would refuse any of them.
match::Result<Picks> add_slots(Picks picks, const std::vector<match::Slot>& slots,
                               const match::Game& game);
/// The same for an entry: one position, or at the first prompt a whole turn.
match::Result<Picks> add_entry(Picks picks, std::string_view entry, const match::Game& game,
                               const Asking& asking);

std::optional<match::Slot> slot_at(Point point, const Places& places);
/// The nearest card on the screen in an arrow key's direction, or `from` at the board's edge.
match::Slot neighbour(match::Slot from, Input::Kind arrow, const Places& places);

}  // namespace app
