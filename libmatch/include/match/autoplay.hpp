// Whole games between bots, for simulations.
#pragma once

#include <match/bot.hpp>
#include <match/game.hpp>
#include <match/record.hpp>

#include <cstdint>
#include <functional>
#include <vector>

namespace match {

/// How long `autoplay` goes on, and how fast its clock runs.
struct AutoplayOptions {
  /// `autoplay` fails with `no_progress` after this many turns in a row without a match. A peek, a
  /// grant or a glimpse counts as a turn here. At least 1.
  std::int64_t give_up_after = 1'000'000;
  /// The time that passes before each move, a put-away included. 0 or more.
  Duration time_per_move{};
  /// Asked as each game begins and every 1,024 moves, if it is set. If it returns true, the work
  /// fails with `no_progress`. It is how a Cancel button or Ctrl-C gets in.
  std::function<bool()> should_stop{};
};

/// Lets `bots[p]` move for player p until the game is over, and tells every bot each new event.
/// Fails with `bad_rules` unless each player has one bot and the options are in range, with
/// `no_progress`, or with the error of a bot's refused move. After a failure, the game keeps the
/// moves made so far.
MATCH_API Result<void> autoplay(Game& game, const std::vector<Bot*>& bots,
                                const AutoplayOptions& options = {});

/// `autoplay` for a game that keeps its history. It first brings the bots up to date: see
/// `Bot::events_observed`.
MATCH_API Result<void> autoplay(Record& record, const std::vector<Bot*>& bots,
                                const AutoplayOptions& options = {});

}  // namespace match
