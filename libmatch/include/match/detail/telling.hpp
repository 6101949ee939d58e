// Passing on the events of a move, with the cards of a glimpse among them.
#pragma once

#include <match/game.hpp>

namespace match::detail {

/// Calls `tell` with each event of the call that `game` has just answered, as `Record::events`
/// lists them.
template <class Tell>
void tell_all(const Game& game, const Events& events, Tell&& tell) {
  for (const Event& event : events) {
    tell(event);
    if (event.kind != Event::Kind::glimpse_began) continue;
    for (const Event& card : game.glimpse_) tell(card);
  }
}

}  // namespace match::detail
