#include <match/detail/draws.hpp>
#include <match/record.hpp>

#include <algorithm>
#include <utility>

#include "shuffle_few.hpp"

namespace match {
namespace {

Action with_waiting_clocks(const Action& action) {
  Grant grant = action.granted();
  grant.clocks_wait = true;
  return action.player() ? Action::grant(grant).by(*action.player()) : Action::grant(grant);
}

}  // namespace

Record::Record(Board board, const Rules& rules, Game game)
    : board_(std::move(board)), rules_(rules), game_(std::move(game)) {}

Result<Record> Record::start(Board board, const Rules& rules) {
  auto game = Game::start(board, rules);
  if (!game) return game.error();
  return Record(std::move(board), rules, std::move(*game));
}

Outcome Record::apply(const Action& action, Duration now) {
  return apply(action, detail::Sender::host, now);
}

Outcome Record::apply_from(std::size_t seat, const Action& action, Duration now) {
  return apply(action.by(seat), detail::Sender::client, now);
}

Outcome Record::apply(const Action& action, detail::Sender sender, Duration now) {
  // Room comes first, so that running out of memory cannot leave a move made and not kept.
  if (moves_.size() == moves_.capacity()) moves_.reserve(2 * moves_.size() + 16);
  Outcome outcome = game_.apply(action, sender, now);
  if (!outcome) return outcome;
  // A move is kept with a time, so a grant that was made with none must say that the clocks wait.
  const bool paused = game_.state_.stage == detail::Stage::paused;
  moves_.push_back({paused ? with_waiting_clocks(action) : action, game_.now()});
  return outcome;
}

Events Record::advance(Duration now) { return game_.advance(now); }

Game Record::opening() const { return Game::start(board_, rules_).value(); }

std::vector<Event> Record::events() const {
  Game replay = opening();
  std::vector<Event> all;
  const auto keep = [&all](const Events& some) { all.insert(all.end(), some.begin(), some.end()); };
  for (const Move& move : moves_) keep(replay.apply(move.action, move.time).events);
  if (!is_untold()) keep(replay.advance(game_.now()));
  return all;
}

Record Record::resampled(Seed seed) const {
  detail::require(!board_.faces().empty());  // or it has been moved from
  std::vector<Face> faces = board_.faces();
  const detail::Draws draws(seed, detail::Draws::Use::resampling);
  for (std::size_t side = 0; side < detail::side_count(game_.seen_); ++side) {
    std::vector<std::size_t> places;
    std::vector<Face> unseen;
    for (const CardView& card : game_.seen_.cards) {
      if (card.side != side || game_.judge_.is_public(card.slot)) continue;
      places.push_back(card.slot.index());
      unseen.push_back(faces[card.slot.index()]);
    }
    std::sort(unseen.begin(), unseen.end());  // which forgets where they were
    detail::shuffle_few(unseen, Seed{draws.at(side)()});
    for (std::size_t nth = 0; nth < places.size(); ++nth) faces[places[nth]] = unseen[nth];
  }

  auto board = Board::from_faces(board_.grid(), faces, board_.group_size(), board_.sides());
  Record twin = start(*std::move(board), rules_).value();
  for (const Move& move : moves_) twin.apply(move.action, move.time);
  if (!is_untold()) twin.advance(game_.now());
  twin.notes_ = notes_;
  return twin;
}

}  // namespace match
