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

Phase phase_of(Stage stage) {
  if (stage == Stage::picking || stage == Stage::paused) return Phase::picking;
  return stage == Stage::lost || stage == Stage::over ? Phase::over : Phase::revealing;
}

}  // namespace

void Step::start() {
  for (Stats& player : seen_.players) {
    player.lives_left = seen_.rules.lives;
    player.turns_left = seen_.rules.turn_limit;
  }
  if (const auto allowed = seen_.rules.time_limit.total(seen_.groups_left)) {
    set_time_left(*allowed);
  }
  show_opening();
  set_next_deadline();
}

void Step::play(const Action& action, Duration now) {
  const std::size_t player = action.player().value_or(seen_.player);
  state_.peek = Peek::shut;
  if (state_.stage == Stage::paused && action.kind() != Action::Kind::grant) enter(Stage::picking);
  switch (action.kind()) {
    case Action::Kind::pick:
      pick(action.picks());
      break;
    case Action::Kind::put_away:
      end_showing();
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
      grant(action.granted(), player, now);
      break;
    case Action::Kind::glimpse:
      begin_glimpse(action);
      break;
    case Action::Kind::close:
      close();
      break;
  }
  set_next_deadline();
  // When `now` is the largest Duration, a limit that the move has restarted is due at once.
  meet_deadlines_until(seen_.now);
}

/// The only place where the stage changes, and with it all that the view says of the stage.
void Step::enter(Stage stage) {
  state_.stage = stage;
  state_.showing_ends.reset();
  seen_.phase = phase_of(stage);
  seen_.previewing = stage == Stage::preview;
  seen_.glimpsing = stage == Stage::glimpse;
  seen_.can_reopen = stage == Stage::lost;
}

void Step::pick(std::span<const Slot> slots) {
  state_.timed_out.reset();
  judge_.judge_pick(slots, board_, seen_);
  for (const Slot slot : slots) {
    const Card card = turn_up(slot);
    judge_.see(card, seen_);
    seen_.turned.push_back(card);
    tell(Event::Kind::shown).cards.push_back(card);
  }
  if (seen_.turned.size() < seen_.group_size) return;
  count_turn();
  are_alike(seen_.turned) ? match() : miss();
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
  seen_.remaining[static_cast<std::size_t>(seen_.turned.front().face)] -= seen_.group_size;
  judge_.remove_match(seen_);
  ++seen_.groups_found;
  Stats& player = stats();
  ++player.matches;
  if (++player.streak > 1) ++player.streak_matches;
  player.best_streak = std::max(player.best_streak, player.streak);
  tell_of_turn(Event::Kind::matched).streak = player.streak;
  player.cleared = --seen_.groups_left == 0;
  conclude_turn(seen_.rules.time_per_match, seen_.rules.match_reveal);
}

void Step::miss() {
  ++stats().misses;
  stats().streak = 0;
  if (judge_.is_slip()) ++stats().slips;
  const bool costs_life = judge_.is_slip() || seen_.rules.life_lost_on == LifeLostOn::miss;
  tell_of_turn(Event::Kind::missed).life_lost = costs_life && lose_life();
  conclude_turn(seen_.rules.time_per_miss, seen_.rules.miss_reveal);
}

void Step::pass() {
  // A pass resets the count of time-outs in a row, but does not restart a waiting turn clock.
  if (!state_.timed_out[seen_.player]) state_.timed_out.reset();
  ++stats().passes;
  forfeit_turn(Event::Kind::passed);
}

void Step::time_out() {
  state_.timed_out[seen_.player] = true;
  ++stats().timeouts;
  forfeit_turn(Event::Kind::turn_timed_out);
}

/// Giving up a turn always costs a life, or a player could look at one card for nothing.
void Step::forfeit_turn(Event::Kind how) {
  count_turn();
  stats().streak = 0;
  tell(how).life_lost = lose_life();
  conclude_turn(seen_.rules.time_per_miss, Reveal{});
}

/// What follows a match, a miss, a pass or a time-out.
void Step::conclude_turn(Duration time_added, const Reveal& reveal) {
  add_time(time_added);
  if (seen_.groups_left == 0) {
    end(Ending::won);
  } else if (seen_.time_left == Duration{}) {
    end(Ending::timed_out, keeps_turn() ? NextTurn::same_player : NextTurn::next_player);
  } else if (!begin_showing(Stage::reveal, reveal)) {
    finish_turn();
  }
}

void Step::resign(std::size_t player) {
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

/// Enters the preview, a reveal or a glimpse. Returns false instead if it has no length.
bool Step::begin_showing(Stage stage, const Reveal& reveal) {
  const Duration ends = later_by(seen_.now, reveal.duration);
  if (ends == seen_.now && reveal.kind != Reveal::Kind::until_put_away) return false;
  enter(stage);
  if (reveal.kind == Reveal::Kind::timed) state_.showing_ends = ends;
  return true;
}

void Step::end_showing() {
  state_.stage == Stage::reveal ? finish_turn() : end_preview_or_glimpse();
}

bool Step::turn_matched() const {
  return seen_.turned.size() == seen_.group_size && are_alike(seen_.turned);
}

bool Step::keeps_turn() const { return seen_.rules.match_keeps_turn && turn_matched(); }

/// Clears away the turn's cards, if it has any.
void Step::put_cards_away() {
  if (seen_.turned.empty()) return;
  if (turn_matched()) {
    tell_of_turn(Event::Kind::collected);
  } else {
    for (const Card card : seen_.turned) turn_down(card.slot);
    tell_of_turn(Event::Kind::hidden);
  }
  seen_.turned.clear();
}

void Step::finish_turn() {
  const bool goes_again = keeps_turn() && is_in(stats());
  put_cards_away();
  enter(Stage::picking);
  seen_.turn_time_left.reset();
  if (!goes_again) hand_turn_on();
}

/// Gives the turn to the next player who is in. If nobody is, the game ends.
void Step::hand_turn_on() {
  for (std::size_t seats_on = 1; seats_on < seen_.rules.players; ++seats_on) {
    const std::size_t next = (seen_.player + seats_on) % seen_.rules.players;
    if (!is_in(seen_.players[next])) continue;
    seen_.player = next;
    state_.peek = Peek::shut;
    tell(Event::Kind::turn_changed);
    return;
  }
  if (!is_in(stats())) end(why_out(stats()));
}

void Step::end(Ending ending) {
  const bool turn_was_done = state_.stage == Stage::reveal && !keeps_turn();
  end(ending, turn_was_done ? NextTurn::next_player : NextTurn::same_player);
}

void Step::end(Ending ending, NextTurn on_reopening) {
  if (seen_.previewing || seen_.glimpsing) end_preview_or_glimpse();
  state_.on_reopening = on_reopening;
  state_.peek = Peek::shut;
  put_cards_away();
  const bool ran_out = ending != Ending::won && ending != Ending::resigned;
  enter(ran_out && seen_.rules.help_allowed ? Stage::lost : Stage::over);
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
            .players = std::vector<Stats>(rules.players),
            .sides = board_.sides()} {
  const std::vector<Face>& faces = board_.faces();
  seen_.remaining.resize(static_cast<std::size_t>(*std::max_element(faces.begin(), faces.end())) +
                         1);
  for (std::size_t index = 0; index < faces.size(); ++index) {
    seen_.cards[index].slot = Slot{index};
    seen_.cards[index].side = static_cast<std::uint8_t>(board_.side_of(Slot{index}));
    ++seen_.remaining[static_cast<std::size_t>(faces[index])];
  }
  Events none;
  detail::Step(*this, none).start();
}

Outcome Game::apply(const Action& action, Duration now) {
  return apply(action, detail::Sender::host, now);
}

Outcome Game::apply_from(std::size_t seat, const Action& action, Duration now) {
  return apply(action.by(seat), detail::Sender::client, now);
}

Outcome Game::apply(const Action& action, detail::Sender sender, Duration now) {
  Outcome outcome;
  detail::Step step(*this, outcome.events);
  step.advance(now);
  if (const auto allowed = can_apply(action, sender)) {
    step.play(action, now);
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
  if (state_.stage == detail::Stage::over || state_.peek == detail::Peek::open) return board_;
  return Error{ErrorCode::board_hidden,
               seen_.can_reopen ? "The board stays hidden until the game is closed, since a grant "
                                  "may reopen it."
                                : "The board stays hidden until the game is over."};
}

}  // namespace match
