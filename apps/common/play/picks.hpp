// From an entry, a click or an arrow key to the cards that it names.
#pragma once

#include <match/game.hpp>

#include <optional>
#include <vector>

#include "common/app.hpp"
#include "common/terminal/input.hpp"

namespace app {

/// The cards that a player has named in this turn, and the game has not yet been given.
using Picks = std::vector<match::Slot>;

/// `picks` with more cards, or unchanged with the reason if the game would refuse any of them.
Reply add_slots(const Picks& picks, const Picks& slots, const match::Game& game);
/// The same for an entry: one position, or at the first prompt a whole turn.
Reply add_entry(const Picks& picks, std::string_view entry, const match::Game& game,
                match::Notation notation);

std::optional<match::Slot> slot_at(Point point, const Places& places);
/// The nearest card on the screen in an arrow key's direction, or `from` at the board's edge.
match::Slot neighbour(match::Slot from, Input::Kind arrow, const Places& places);

}  // namespace app
