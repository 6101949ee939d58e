// From an entry to the cards it names.
#pragma once

#include <match/game.hpp>
#include <match/notation.hpp>

#include <vector>

#include "terminal/input.hpp"

namespace app {

using Picks = std::vector<match::Slot>;

/// `earlier` with the entry's positions added: one, or at the first prompt a whole turn. Fails
/// whole if the entry is bad or the game would refuse any of its cards.
match::Result<Picks> add_picks(Picks earlier, const Entry& entry, const match::Game& game,
                               match::Grid grid, match::Notation notation);

/// What to say of an entry that is too long.
match::Error line_too_long();

}  // namespace app
