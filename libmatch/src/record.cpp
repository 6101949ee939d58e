#include <match/detail/draws.hpp>
#include <match/detail/telling.hpp>
#include <match/knowledge.hpp>
#include <match/record.hpp>
#include <match/shuffle.hpp>

#include <algorithm>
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
  const auto keep = [&](const Events& some) {
    detail::tell_all(replay, some, [&all](const Event& event) { all.push_back(event); });
  };
  for (const Move& move : moves_) keep(replay.apply(move.action, move.time).events);
  keep(replay.advance(game_.now()));
  return all;
}

Record Record::resampled(Seed seed) const {
  Knowledge knowledge;
  for (const Event& event : events()) knowledge.observe(event);
  std::vector<Face> faces = board_.faces();
  std::vector<Face> unseen;
  for (std::size_t index = 0; index < faces.size(); ++index) {
    if (!knowledge.face_at(Slot{index})) unseen.push_back(faces[index]);
  }
  std::sort(unseen.begin(), unseen.end());  // which forgets where they were
  shuffle(unseen, Seed{detail::Draws(seed, detail::Draws::Use::resampling).at(0)()});
  for (std::size_t index = 0, next = 0; index < faces.size(); ++index) {
    if (!knowledge.face_at(Slot{index})) faces[index] = unseen[next++];
  }

  auto board = Board::from_faces(board_.grid(), faces, board_.group_size());
  Record twin = start(*std::move(board), rules_).value();
  for (const Move& move : moves_) twin.apply(move.action, move.time);
  twin.advance(game_.now());
  twin.notes_ = notes_;
  return twin;
}

}  // namespace match
