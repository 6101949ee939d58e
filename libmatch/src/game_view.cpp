// The only two ways that faces leave a game, besides the events of turned cards.
#include <match/game.hpp>

#include <algorithm>

namespace match {

View Game::view() const {
  const std::vector<Face>& faces = board_.faces();
  const auto id = [](Face face) { return static_cast<std::size_t>(face); };
  std::size_t highest_id = 0;
  for (const Face face : faces) highest_id = std::max(highest_id, id(face));

  View view{
      .rules = rules_,
      .grid = board_.grid(),
      .group_size = board_.group_size(),
      .cards = std::vector<CardView>(faces.size()),
      .turned = turned_,
      .remaining = std::vector<std::size_t>(highest_id + 1),
      .groups_found = board_.groups() - groups_left_,
      .groups_left = groups_left_,
      .phase = phase_,
      .ending = ending_,
      .player = player_,
      .players = stats_,
      .assisted = assisted_,
      .now = now_,
      .time_used = time_used_,
      .next_deadline = next_deadline(),
  };
  for (const Card card : turned_) {
    view.cards[card.slot.index()] = {card.slot, CardView::State::turned, card.face};
  }
  for (std::size_t index = 0; index < faces.size(); ++index) {
    CardView& card = view.cards[index];
    card.slot = Slot{index};
    if (matched_[index]) {
      card.state = CardView::State::matched;
      card.face = faces[index];
    } else {
      ++view.remaining[id(faces[index])];
    }
  }
  if (time_allowed_) view.time_left = *time_allowed_ - time_used_;
  for (Stats& player : view.players) {
    player.time_left = view.time_left;
    view.turns += player.turns;
  }
  return view;
}

Result<Board> Game::board() const {
  if (phase_ == Phase::over || peeking_) return board_;
  return Error{ErrorCode::board_hidden, "The board stays hidden until the game is over."};
}

}  // namespace match
