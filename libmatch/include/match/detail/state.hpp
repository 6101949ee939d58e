// What a game keeps beside its board and its view. Only a `Step` changes it.
#pragma once

#include <match/rules.hpp>

#include <bitset>
#include <cstddef>
#include <optional>

namespace match::detail {

enum class Stage {
  preview,  ///< Every card is up, before the first turn.
  picking,
  paused,   ///< As `picking`, but the clocks wait for the next move, after a reopening.
  reveal,   ///< A finished turn's cards are up.
  glimpse,  ///< Some cards are up, between turns.
  lost,     ///< The game has ended, and a grant may reopen it.
  over,     ///< The game has ended for good.
};

/// Whether the events of the game's start still wait for the first call.
enum class Opening { told, untold };

/// Whether the player who has the turn may look at the board.
enum class Peek { shut, open };

enum class NextTurn { same_player, next_player };

/// Who an action came from. A client may do less than the host.
enum class Sender { host, client };

struct State {
  Stage stage = Stage::picking;
  Opening opening = Opening::told;
  Peek peek = Peek::shut;
  NextTurn on_reopening = NextTurn::same_player;
  std::optional<Duration> showing_ends;  ///< When a timed preview, reveal or glimpse does.
  std::bitset<max_players> timed_out;    ///< Who has, in a row, with no card picked since.
  std::size_t cards_glimpsed = 0;

  bool operator==(const State&) const = default;
};

}  // namespace match::detail
