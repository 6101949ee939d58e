#include <match/autoplay.hpp>

#include <algorithm>

namespace match {
namespace {

/// `table` takes the moves, and `game` is the game that they change.
template <class Table>
Result<void> play_to_the_end(Table& table, const Game& game, const std::vector<Bot*>& bots) {
  const bool has_empty_seat = std::find(bots.begin(), bots.end(), nullptr) != bots.end();
  while (game.phase() != Phase::over) {
    const View view = game.view();
    if (has_empty_seat || bots.size() != view.players.size()) {
      return Error{ErrorCode::bad_rules, "Autoplay needs one bot for each player."};
    }
    const Outcome outcome = table.apply(bots[view.player]->choose(view));
    if (!outcome) return *outcome.error;
    for (const Event& event : outcome.events) {
      for (Bot* const bot : bots) bot->observe(event);
    }
  }
  return {};
}

}  // namespace

Result<void> autoplay(Game& game, const std::vector<Bot*>& bots) {
  return play_to_the_end(game, game, bots);
}

Result<void> autoplay(Record& record, const std::vector<Bot*>& bots) {
  return play_to_the_end(record, record.game(), bots);
}

}  // namespace match
