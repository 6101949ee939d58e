// Whole games between bots, for simulations.
#pragma once

#include <match/bot.hpp>
#include <match/game.hpp>
#include <match/record.hpp>

#include <vector>

namespace match {

/// Lets `bots[p]` move for player p until the game is over, telling every bot every event. No time
/// passes. Fails with `bad_rules` unless there is one bot a player, or with the error of a bot's
/// refused move, which stops play there.
MATCH_API Result<void> autoplay(Game& game, const std::vector<Bot*>& bots);

/// The same, keeping the moves.
MATCH_API Result<void> autoplay(Record& record, const std::vector<Bot*>& bots);

}  // namespace match
