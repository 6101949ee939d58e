#include <match/detail/draws.hpp>
#include <match/record.hpp>
#include <match/shuffle.hpp>

#include <algorithm>
#include <utility>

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
  std::vector<Face> faces = board_.faces();
  std::vector<Face> unseen;
  for (std::size_t index = 0; index < faces.size(); ++index) {
    if (!game_.judge_.is_public(Slot{index})) unseen.push_back(faces[index]);
  }
  std::sort(unseen.begin(), unseen.end());  // which forgets where they were
  shuffle(unseen, Seed{detail::Draws(seed, detail::Draws::Use::resampling).at(0)()});
  for (std::size_t index = 0, next = 0; index < faces.size(); ++index) {
    if (!game_.judge_.is_public(Slot{index})) faces[index] = unseen[next++];
  }

  auto board = Board::from_faces(board_.grid(), faces, board_.group_size());
  Record twin = start(*std::move(board), rules_).value();
  for (const Move& move : moves_) twin.apply(move.action, move.time);
  if (!is_untold()) twin.advance(game_.now());
  twin.notes_ = notes_;
  return twin;
}

}  // namespace match
