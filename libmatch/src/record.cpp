#include <match/record.hpp>

#include <utility>

namespace match {

Record::Record(Board board, const Rules& rules, Game game)
    : board_(std::move(board)), rules_(rules), game_(std::move(game)) {}

Result<Record> Record::start(Board board, const Rules& rules) {
  auto game = Game::start(board, rules);
  if (!game) return game.error();
  return Record(std::move(board), rules, std::move(*game));
}

Outcome Record::apply(const Action& action, Duration now) {
  // Room comes first, so that running out of memory cannot leave a move made and not kept.
  if (moves_.size() == moves_.capacity()) moves_.reserve(2 * moves_.size() + 16);
  Outcome outcome = game_.apply(action, now);
  if (outcome) moves_.push_back({action, game_.now()});
  return outcome;
}

Events Record::advance(Duration now) { return game_.advance(now); }

Game Record::opening() const { return Game::start(board_, rules_).value(); }

std::vector<Event> Record::events() const {
  Game replay = opening();
  std::vector<Event> all = replay.preview_events();
  const auto keep = [&all](const Events& some) { all.insert(all.end(), some.begin(), some.end()); };
  for (const Move& move : moves_) keep(replay.apply(move.action, move.time).events);
  keep(replay.advance(game_.now()));
  return all;
}

}  // namespace match
