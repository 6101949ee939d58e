// Whole games between bots, for simulations.
#pragma once

#include <match/bot.hpp>
#include <match/game.hpp>
#include <match/record.hpp>

#include <cstdint>
#include <vector>

namespace match {

/// How long `autoplay` goes on, and how fast its clock runs.
struct AutoplayOptions {
  /// It fails with `no_progress` after this many turns in a row without a match. A peek, a grant or
  /// a glimpse counts as a turn here. At least 1.
  std::int64_t give_up_after = 1'000'000;
  /// The time that passes before each move, a put-away included. 0 or more.
  Duration time_per_move{};
};

/// Lets `bots[p]` move for player p until the game is over, telling every bot every event from here
/// on, and `Game::preview_events` first. Bots that take over later must be told the earlier events
/// by you. Fails with `bad_rules` unless there is one bot a player and the options are in range,
/// with `no_progress`, or with the error of a bot's refused move. The game stays as far as it came.
MATCH_API Result<void> autoplay(Game& game, const std::vector<Bot*>& bots,
                                const AutoplayOptions& options = {});

/// The same, keeping the moves.
MATCH_API Result<void> autoplay(Record& record, const std::vector<Bot*>& bots,
                                const AutoplayOptions& options = {});

}  // namespace match
