// What a game gives its players outside their turns: the preview, peeks, glimpses and grants.
#include <match/game.hpp>

#include <algorithm>
#include <vector>

#include "saturate.hpp"
#include "step.hpp"

namespace match {
namespace detail {

void Step::begin_preview() {
  if (!begin_showing(seen_.rules.preview)) return;
  seen_.previewing = game_.preview_is_news_ = true;
  for (const CardView& card : seen_.cards) game_.judge_.see(turn_up(card.slot), seen_.group_size);
}

void Step::end_preview() {
  stop_showing();
  seen_.previewing = false;
  for (const CardView& card : seen_.cards) turn_down(card.slot);
  tell(Event::Kind::preview_ended);
}

void Step::peek() {
  game_.judge_.peek(seen_.player);
  seen_.assisted = game_.peeking_ = true;
  tell(Event::Kind::peeked);
}

void Step::begin_glimpse(const Action& glimpse) {
  const auto named = glimpse.glimpse_slots();
  std::vector<Event> cards;  // listed first, so that running out of memory changes nothing
  for (const CardView& card : seen_.cards) {
    if (card.face || (named && !std::binary_search(named->begin(), named->end(), card.slot)))
      continue;
    cards.push_back({.kind = Event::Kind::glimpsed,
                     .player = seen_.player,
                     .time = seen_.now,
                     .cards = {card_in(card.slot)}});
  }
  game_.glimpse_ = std::move(cards);
  for (const Event& event : game_.glimpse_)
    game_.judge_.glimpse(turn_up(event.cards.front().slot).slot);
  seen_.assisted = seen_.glimpsing = true;
  tell(Event::Kind::glimpse_began);
  if (!begin_showing(glimpse.glimpse_length()))
    end_glimpse();  // only when `now` is the largest Duration
}

void Step::end_glimpse() {
  stop_showing();
  seen_.glimpsing = false;
  for (const Event& event : game_.glimpse_) turn_down(event.cards.front().slot);
  tell(Event::Kind::glimpse_ended);
}

void Step::grant(const Grant& grant, std::size_t player) {
  seen_.now = std::max(seen_.now, game_.since_end_.latest);  // with no clock running meanwhile
  if (seen_.time_left) set_time_left(later_by(*seen_.time_left, grant.time));
  Stats& stats = seen_.players[player];
  if (stats.out()) game_.idle_[player] = false;
  stats = with_grant(stats, grant);
  seen_.assisted = true;
  tell(Event::Kind::granted).player = player;
  if (seen_.ending) reopen();
}

void Step::reopen() {
  seen_.ending.reset();
  seen_.phase = Phase::picking;
  game_.idle_ = {};
  tell(Event::Kind::reopened);
  if (game_.turn_was_over_ || !is_in(stats())) hand_turn_on();
}

}  // namespace detail

std::vector<Event> Game::preview_events() const {
  std::vector<Event> events;
  for (std::size_t index = 0; preview_is_news_ && index < seen_.cards.size(); ++index) {
    events.push_back(
        {.kind = Event::Kind::previewed, .cards = {{Slot{index}, board_.faces()[index]}}});
  }
  events.insert(events.end(), glimpse_.begin(), glimpse_.end());
  return events;
}

}  // namespace match
