// What a game gives its players outside their turns: open cards, the preview, peeks, glimpses and
// grants.
#include <match/game.hpp>

#include <algorithm>
#include <vector>

#include "step.hpp"

namespace match::detail {

void Step::show_opening() {
  const bool previews = begin_showing(Stage::preview, seen_.rules.preview);
  if (!previews && seen_.rules.face_up == FaceUp::none) return;
  state_.opening = Opening::untold;
  for (const CardView& card : seen_.cards) {
    if (previews || lies_open(card.slot)) judge_.see(turn_up(card.slot), seen_);
    if (lies_open(card.slot)) card_at(card.slot).state = CardView::State::open;
  }
}

void Step::tell_opening() {
  events_.reserve(seen_.cards.size() + Events::usual_most);
  state_.opening = Opening::told;
  for (const CardView& card : seen_.cards) {
    const Event::Kind kind = lies_open(card.slot) ? Event::Kind::opened : Event::Kind::previewed;
    if (card.face) tell(kind).cards.push_back({card.slot, *card.face});
  }
}

void Step::peek() {
  judge_.peek(seen_.player);
  state_.peek = Peek::open;
  seen_.assisted = true;
  tell(Event::Kind::peeked);
}

std::vector<Slot> slots_glimpsed(const Action& glimpse, const View& view) {
  if (auto named = glimpse.glimpse_slots()) return *std::move(named);
  std::vector<Slot> all;
  for (const CardView& card : view.cards) {
    if (card.state == CardView::State::face_down) all.push_back(card.slot);
  }
  return all;
}

void Step::begin_glimpse(const Action& glimpse) {
  // Room comes first, so that running out of memory shows no card.
  const std::vector<Slot> slots = slots_glimpsed(glimpse, seen_);
  events_.reserve(events_.size() + slots.size() + Events::usual_most);
  state_.cards_glimpsed += slots.size();
  seen_.assisted = true;
  tell(Event::Kind::glimpse_began);
  for (const Slot slot : slots) {
    judge_.glimpse(slot);
    tell(Event::Kind::glimpsed).cards.push_back(turn_up(slot));
  }
  // It has no length only when `now` is the largest Duration.
  if (!begin_showing(Stage::glimpse, glimpse.glimpse_length())) end_preview_or_glimpse();
}

void Step::end_preview_or_glimpse() {
  for (const CardView& card : seen_.cards) {
    if (card.state == CardView::State::turned) turn_down(card.slot);
  }
  tell(state_.stage == Stage::preview ? Event::Kind::preview_ended : Event::Kind::glimpse_ended);
  enter(Stage::picking);
}

void Step::grant(const Grant& grant, std::size_t player, Duration now) {
  // A game that has ended does not follow the time. Unless the grant brings the time, the game
  // cannot tell how much of the wait for the next move came before the grant.
  const bool clocks_wait = grant.clocks_wait || std::max(now, Duration{}) < seen_.now;
  seen_.now = std::max(seen_.now, now);
  add_time(grant.time);
  Stats& stats = seen_.players[player];
  if (stats.out()) state_.timed_out[player] = false;
  stats = with_grant(stats, grant);
  seen_.assisted = true;
  tell(Event::Kind::granted).player = player;
  if (state_.stage == Stage::lost) reopen(clocks_wait ? Stage::paused : Stage::picking);
}

void Step::reopen(Stage stage) {
  enter(stage);
  seen_.ending.reset();
  state_.timed_out.reset();
  tell(Event::Kind::reopened);
  if (state_.on_reopening == NextTurn::next_player || !is_in(stats())) hand_turn_on();
}

void Step::close() {
  enter(Stage::over);
  tell(Event::Kind::closed);
}

}  // namespace match::detail
