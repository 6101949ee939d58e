// What happened in a game, in a form that every player may see.
#pragma once

#include <match/deal.hpp>
#include <match/grid.hpp>
#include <match/short_list.hpp>
#include <match/timing.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace match {

/// A card that has been turned up.
struct Card {
  Slot slot{};
  Face face{};

  bool operator==(const Card&) const = default;
};

/// The cards of one turn, in the order picked.
using Cards = ShortList<Card, max_group_size>;

/// How a game ended. Later releases may add endings.
enum class Ending {
  won,           ///< Every card was matched. With several players, `standings` names the winner.
  timed_out,     ///< The time limit was reached.
  resigned,      ///< All but one of several players resigned, or the last one playing did.
  out_of_lives,  ///< Every player is out, and the last of them had no life left.
  out_of_turns,  ///< Every player is out, and the last of them had no turn left.
};

/// One thing that happened. Every card that is `shown` is later `hidden` or `collected`.
struct Event {
  /// Later releases may add kinds: ignore those you do not know.
  enum class Kind {
    shown,            ///< `cards` holds one card that was just turned up.
    matched,          ///< `cards` are a match. Their reveal begins.
    missed,           ///< `cards` do not match. Their reveal begins.
    collected,        ///< A match's reveal is over; its `cards` stay face up, out of play.
    hidden,           ///< `cards` are face down again.
    passed,           ///< `player` gave up the turn.
    turn_changed,     ///< The turn went to `player`. Never sent while one plays alone.
    peeked,           ///< `player` looked at the whole board.
    resigned,         ///< `player` left the game.
    ended,            ///< The game ended as `ending` says. Only a grant can follow.
    previewed,        ///< `cards` holds one card of the preview. See `Game::preview_events`.
    preview_ended,    ///< Every card is face down.
    turn_timed_out,   ///< `player`'s time ran out, and their turn ends as if passed.
    clock_restarted,  ///< `player` started the turn's clock, which was waiting.
    granted,          ///< `player` was given time, lives or turns.
    reopened,         ///< The game had ended, and the grant lets it go on.
    glimpse_began,    ///< Some face-down cards are up, for everyone.
    glimpsed,         ///< `cards` holds one card of a glimpse. See `Game::preview_events`.
    glimpse_ended,    ///< Those cards are face down again.
  };

  Kind kind = Kind::shown;
  std::size_t player = 0;  ///< Who had the turn, unless the kind says otherwise.
  Duration time{};         ///< When it happened. A deadline's event has the deadline's own time.
  Cards cards{};
  std::optional<Ending> ending{};
  bool life_lost = false;   ///< Whether this miss, pass or time-out cost `player` a life.
  std::int64_t streak = 0;  ///< For a match, how many `player` has made in a row, from 1.

  bool operator==(const Event&) const = default;
};

/// The events of one call, in order. There is room for every player to time out before a move.
using Events = ShortList<Event, 28>;

}  // namespace match
