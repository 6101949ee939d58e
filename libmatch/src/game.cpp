// How a game changes, turn by turn. What it accepts is in game_checks.cpp.
#include <match/game.hpp>

#include <algorithm>
#include <utility>

#include "faces.hpp"
#include "saturate.hpp"
#include "step.hpp"

namespace match {
namespace detail {
namespace {

Ending why_out(const Stats& player) {
  if (player.resigned) return Ending::resigned;
  return player.lives_left == 0 ? Ending::out_of_lives : Ending::out_of_turns;
}

}  // namespace

void Step::open() {
  for (Stats& player : seen_.players) {
    player.lives_left = seen_.rules.lives;
    player.turns_left = seen_.rules.turn_limit;
  }
  if (const auto allowed = seen_.rules.time_limit.total(seen_.groups_left)) {
    set_time_left(*allowed);
  }
  begin_preview();
  look_ahead();
}

void Step::play(const Action& action) {
  const std::size_t player = action.player().value_or(seen_.player);
  game_.peeking_ = false;
  switch (action.kind()) {
    case Action::Kind::pick:
      pick(action.picks());
      break;
    case Action::Kind::put_away:
      end_reveal();
      break;
    case Action::Kind::pass:
      pass();
      break;
    case Action::Kind::peek:
      peek();
      break;
    case Action::Kind::resign:
      resign(player);
      break;
    case Action::Kind::restart_clock:
      restart_clock(player);
      break;
    case Action::Kind::grant:
      grant(action.granted(), player);
      break;
    case Action::Kind::glimpse:
      begin_glimpse(action);
      break;
  }
  finish_move();
}

void Step::play_pick(std::span<const Slot> slots) {
  game_.peeking_ = false;
  pick(slots);
  finish_move();
}

void Step::finish_move() {
  look_ahead();
  // When `now` is the largest Duration, a limit that the move has restarted is due at once.
  if (seen_.next_deadline == seen_.now) meet_deadline();
}

void Step::pick(std::span<const Slot> slots) {
  game_.idle_ = {};
  game_.preview_is_news_ = false;
  game_.glimpse_.clear();
  if (seen_.turned.empty()) game_.at_fault_ = false;
  if (slots.size() == 1) {  // the usual case, which needs no loop
    game_.at_fault_ |= game_.judge_.finds_fault(card_in(slots[0]), seen_);
    show(slots[0]);
  } else {
    game_.at_fault_ = game_.judge_.finds_fault(cards_at(slots, game_.board_), seen_);
    for (const Slot slot : slots) show(slot);
  }
  const Cards& cards = seen_.turned;
  if (cards.size() < seen_.group_size) return;
  count_turn();
  if (cards[0].face == cards[1].face && (cards.size() == 2 || all_have(cards, cards[0].face))) {
    match();
  } else {
    miss();
  }
}

void Step::show(Slot slot) {
  const Card card = turn_up(slot);
  game_.judge_.see(card, seen_.group_size);
  seen_.turned.push_back(card);
  tell(Event::Kind::shown).cards.push_back(card);
}

void Step::count_turn() {
  ++seen_.turns;
  ++stats().turns;
  if (stats().turns_left) --*stats().turns_left;
}

/// Returns false if the game has no lives.
bool Step::lose_life() {
  if (stats().lives_left) --*stats().lives_left;
  return stats().lives_left.has_value();
}

void Step::match() {
  for (const Card card : seen_.turned) {
    card_at(card.slot).state = CardView::State::matched;
    card_at(card.slot).matched_by = static_cast<std::uint16_t>(seen_.player);
  }
  const Face face = seen_.turned.front().face;
  seen_.remaining[static_cast<std::size_t>(face)] -= seen_.group_size;
  game_.judge_.remove_group(face, seen_.group_size);
  ++seen_.groups_found;
  Stats& player = stats();
  ++player.matches;
  if (++player.streak > 1) ++player.streak_matches;
  player.best_streak = std::max(player.best_streak, player.streak);
  tell_of_turn(Event::Kind::matched).streak = player.streak;
  if (--seen_.groups_left == 0) {
    player.cleared = true;
    end(Ending::won);
  } else if (!begin_showing(seen_.rules.match_reveal)) {
    finish_turn();
  }
}

void Step::miss() {
  ++stats().misses;
  stats().streak = 0;
  stats().slips += game_.at_fault_ ? 1 : 0;
  const bool costs_life = game_.at_fault_ || seen_.rules.life_lost_on == LifeLostOn::miss;
  tell_of_turn(Event::Kind::missed).life_lost = costs_life && lose_life();
  if (!begin_showing(seen_.rules.miss_reveal)) finish_turn();
}

void Step::pass() {
  // A pass resets the count of time-outs in a row, but does not restart a waiting turn clock.
  if (!game_.idle_[seen_.player]) game_.idle_ = {};
  ++stats().passes;
  forfeit_turn(Event::Kind::passed);
}

void Step::time_out() {
  game_.idle_[seen_.player] = true;
  ++stats().timeouts;
  forfeit_turn(Event::Kind::turn_timed_out);
}

/// Giving up a turn always costs a life, or a player could look at one card for nothing.
MATCH_NOINLINE void Step::forfeit_turn(Event::Kind how) {
  count_turn();
  stats().streak = 0;
  tell(how).life_lost = lose_life();
  finish_turn();
}

MATCH_NOINLINE void Step::resign(std::size_t player) {
  seen_.players[player].resigned = true;
  tell(Event::Kind::resigned).player = player;
  // A player who is out still has a score to beat, and so counts here.
  const auto ranked = [](const Stats& each) { return !each.resigned; };
  if (std::count_if(seen_.players.begin(), seen_.players.end(), ranked) < 2) {
    end(Ending::resigned);
  } else if (player == seen_.player) {
    seen_.turn_time_left.reset();
    const bool others_are_looking = seen_.previewing || seen_.glimpsing;
    others_are_looking ? hand_turn_on() : finish_turn();
  }
}

/// Returns false if the reveal has no length.
bool Step::begin_showing(const Reveal& reveal) {
  if (reveal.kind == Reveal::Kind::none) return false;
  if (reveal.kind == Reveal::Kind::timed) {
    const Duration ends = later_by(seen_.now, reveal.duration);
    if (ends == seen_.now) return false;
    game_.reveal_ends_ = ends;
  }
  seen_.phase = Phase::revealing;
  return true;
}

void Step::stop_showing() {
  seen_.phase = Phase::picking;
  game_.reveal_ends_.reset();
}

void Step::end_reveal() {
  if (seen_.previewing) {
    end_preview();
  } else if (seen_.glimpsing) {
    end_glimpse();
  } else {
    finish_turn();
  }
}

bool Step::turn_matched() const {
  return !seen_.turned.empty() &&
         seen_.cards[seen_.turned.front().slot.index()].state == CardView::State::matched;
}

/// Clears away the turn's cards, if it has any.
void Step::put_cards_away() {
  stop_showing();
  if (seen_.turned.empty()) return;
  const bool matched = turn_matched();
  if (!matched) {
    for (const Card card : seen_.turned) turn_down(card.slot);
  }
  tell_of_turn(matched ? Event::Kind::collected : Event::Kind::hidden);
  seen_.turned.clear();
}

void Step::finish_turn() {
  seen_.turn_time_left.reset();
  const bool goes_again = keeps_turn() && is_in(stats());
  put_cards_away();
  if (!goes_again) hand_turn_on();
}

void Step::hand_turn_on() {
  for (std::size_t next = seen_.player + 1, asked = 1; asked < seen_.rules.players;
       ++asked, ++next) {
    if (next == seen_.rules.players) next = 0;
    if (!is_in(seen_.players[next])) continue;
    seen_.player = next;
    tell(Event::Kind::turn_changed);
    return;
  }
  if (!is_in(stats())) end(why_out(stats()));
}

MATCH_NOINLINE void Step::end(Ending ending) {
  if (seen_.previewing) end_preview();
  if (seen_.glimpsing) end_glimpse();
  game_.turn_was_over_ = seen_.turned.size() == seen_.group_size && !keeps_turn();
  put_cards_away();
  seen_.phase = Phase::over;
  seen_.ending = ending;
  tell(Event::Kind::ended).ending = ending;
}

}  // namespace detail

Game::Game(Board board, const Rules& rules)
    : board_(std::move(board)),
      seen_{.rules = rules,
            .grid = board_.grid(),
            .group_size = board_.group_size(),
            .cards = std::vector<CardView>(board_.grid().size()),
            .groups_left = board_.groups(),
            .players = std::vector<Stats>(rules.players)} {
  const std::vector<Face>& faces = board_.faces();
  seen_.remaining.resize(static_cast<std::size_t>(*std::max_element(faces.begin(), faces.end())) +
                         1);
  for (std::size_t index = 0; index < faces.size(); ++index) {
    seen_.cards[index].slot = Slot{index};
    ++seen_.remaining[static_cast<std::size_t>(faces[index])];
  }
  Events none;
  detail::Step(*this, none).open();
}

MATCH_FLATTEN Outcome Game::apply(const Action& action, Duration now) {
  Outcome outcome;
  detail::Step step(*this, outcome.events);
  step.advance(now);
  if (detail::is_plain_pick(seen_, action)) {  // a short cut past the other checks
    step.play_pick(action.picks().first<1>());
  } else if (const auto allowed = can_apply(action)) {
    step.play(action);
  } else {
    outcome.error = allowed.error();
  }
  return outcome;
}

Events Game::advance(Duration now) {
  Events events;
  detail::Step(*this, events).advance(now);
  return events;
}

Cards Game::hint() const {
  detail::require(!seen_.cards.empty());
  return judge_.hint(board_, seen_);
}

Result<Board> Game::board() const {
  if (seen_.phase == Phase::over || peeking_) return board_;
  return Error{ErrorCode::board_hidden, "The board stays hidden until the game is over."};
}

}  // namespace match
