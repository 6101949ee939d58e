// How a game changes. What it accepts is in game_checks.cpp.
#include <match/game.hpp>

#include <algorithm>
#include <utility>

#include "faces.hpp"
#include "saturate.hpp"

namespace match {

/// The changes that one call makes to a game, and the events that tell of them. Actions reach it
/// only once they have been accepted.
class Game::Step {
 public:
  Step(Game& game, Events& events) : game_(game), seen_(game.seen_), events_(events) {
    detail::require(!seen_.cards.empty());  // or it has been moved from
  }

  void open() {
    for (Stats& player : seen_.players) {
      player.lives_left = seen_.rules.lives;
      player.turns_left = seen_.rules.turn_limit;
    }
    if (const auto allowed = seen_.rules.time_limit.total(seen_.groups_left)) {
      set_time_left(*allowed);
    }
    if (begin_showing(seen_.rules.preview)) {
      seen_.previewing = true;
      for (const CardView& card : seen_.cards) turn_up(card.slot);
    }
    if (seen_.rules.lives && seen_.rules.life_lost_on == LifeLostOn::slip) {
      game_.judge_ = detail::Judge(game_.board_, seen_);
    }
    look_ahead();
  }

  void advance(Duration now) {
    while (seen_.next_deadline && *seen_.next_deadline <= std::max(now, seen_.now)) meet_deadline();
    if (seen_.phase != Phase::over && now > seen_.now) run_clock(now);
  }

  void play(const Action& action) {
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
        resign(action.player().value_or(seen_.player));
        break;
    }
    look_ahead();
    // At the last time there is, a limit that the move has restarted is due at once.
    if (seen_.next_deadline == seen_.now) meet_deadline();
  }

 private:
  Stats& stats() { return seen_.players[seen_.player]; }

  // Events are filled in place: copying one just built stalls the CPU, and doubles a turn's cost.
  Event& tell(Event::Kind kind) {
    Event& event = events_.emplace_back();
    event.kind = kind;
    event.player = seen_.player;
    event.time = seen_.now;
    return event;
  }

  void tell_of_turn(Event::Kind kind) {
    Event& event = tell(kind);
    for (const Card card : seen_.turned) event.cards.push_back(card);
  }

  CardView& card_at(Slot slot) { return seen_.cards[slot.index()]; }

  Card turn_up(Slot slot) {
    const Face face = game_.board_.faces()[slot.index()];
    card_at(slot).state = CardView::State::turned;
    card_at(slot).face = face;
    return {slot, face};
  }

  void turn_down(Slot slot) {
    card_at(slot).state = CardView::State::face_down;
    card_at(slot).face.reset();
  }

  [[nodiscard]] bool clock_runs() const {
    if (seen_.phase != Phase::revealing) return seen_.phase == Phase::picking;
    return !seen_.previewing && !seen_.rules.reveal_pauses_clock;
  }

  void run_clock(Duration until) {
    if (clock_runs()) {
      seen_.time_used += until - seen_.now;
      stats().time_used += until - seen_.now;
      if (seen_.time_left) set_time_left(*seen_.time_left - (until - seen_.now));
      if (seen_.turn_time_left) *seen_.turn_time_left -= until - seen_.now;
    }
    seen_.now = until;
  }

  void set_time_left(Duration left) {
    seen_.time_left = left;
    for (Stats& player : seen_.players) player.time_left = left;
  }

  MATCH_NOINLINE void meet_deadline() {
    run_clock(*seen_.next_deadline);
    if (game_.reveal_ends_ == seen_.now) {
      end_reveal();
    } else if (seen_.turn_time_left == Duration{} && seen_.time_left != Duration{}) {
      time_out();
    } else {
      end(Ending::timed_out);
    }
    look_ahead();
  }

  void look_ahead() {
    seen_.next_deadline.reset();
    if (game_.reveal_ends_) seen_.next_deadline = *game_.reveal_ends_;
    if (seen_.time_left && clock_runs()) wake_by(detail::later_by(seen_.now, *seen_.time_left));
    if (seen_.rules.turn_time) mind_turn_clock();
  }

  void wake_by(Duration time) {
    seen_.next_deadline = std::min(time, seen_.next_deadline.value_or(time));
  }

  /// The turn comes back to an idle player only once all are idle. Waiting then bounds one call's
  /// events, and spares the lives of someone who has walked away.
  MATCH_NOINLINE void mind_turn_clock() {
    if (seen_.phase != Phase::picking || game_.idle_[seen_.player]) {
      seen_.turn_time_left.reset();
      return;
    }
    const Duration left = seen_.turn_time_left.value_or(*seen_.rules.turn_time);
    seen_.turn_time_left = left;
    if (left <= Duration::max() - seen_.now) wake_by(seen_.now + left);
  }

  void pick(std::span<const Slot> slots) {
    game_.idle_ = {};
    if (game_.judge_) game_.judge_.pick(slots, game_.board_, seen_);
    for (const Slot slot : slots) {
      const Card card = turn_up(slot);
      seen_.turned.push_back(card);
      tell(Event::Kind::shown).cards.push_back(card);
    }
    const Cards& cards = seen_.turned;
    if (cards.size() < seen_.group_size) return;
    count_turn();
    if (detail::all_have(cards, cards.front().face)) {
      match();
    } else {
      miss();
    }
  }

  void count_turn() {
    ++seen_.turns;
    ++stats().turns;
    if (stats().turns_left) --*stats().turns_left;
  }

  void lose_life() {
    if (stats().lives_left) --*stats().lives_left;
  }

  void match() {
    for (const Card card : seen_.turned) {
      card_at(card.slot).state = CardView::State::matched;
      card_at(card.slot).matched_by = static_cast<std::uint16_t>(seen_.player);
    }
    seen_.remaining[static_cast<std::size_t>(seen_.turned.front().face)] -= seen_.group_size;
    ++seen_.groups_found;
    Stats& player = stats();
    ++player.matches;
    if (++player.streak > 1) ++player.streak_matches;
    player.best_streak = std::max(player.best_streak, player.streak);
    tell_of_turn(Event::Kind::matched);
    if (--seen_.groups_left == 0) {
      player.cleared = true;
      end(Ending::won);
    } else if (!begin_showing(seen_.rules.match_reveal)) {
      finish_turn();
    }
  }

  void miss() {
    ++stats().misses;
    stats().streak = 0;
    const bool excused = game_.judge_ && game_.judge_.overlooked(seen_.player).empty();
    if (!excused) lose_life();
    tell_of_turn(Event::Kind::missed);
    if (!begin_showing(seen_.rules.miss_reveal)) finish_turn();
  }

  void pass() {
    if (!game_.idle_[seen_.player]) game_.idle_ = {};  // It breaks a row, but ends no wait.
    ++stats().passes;
    forfeit_turn(Event::Kind::passed);
  }

  void time_out() {
    game_.idle_[seen_.player] = true;
    ++stats().timeouts;
    forfeit_turn(Event::Kind::turn_timed_out);
  }

  /// It always costs a life, or a player could look at one card for nothing.
  MATCH_NOINLINE void forfeit_turn(Event::Kind how) {
    count_turn();
    stats().streak = 0;
    lose_life();
    tell(how);
    finish_turn();
  }

  void peek() {
    if (game_.judge_) game_.judge_.peek(game_.board_, seen_);
    seen_.assisted = game_.peeking_ = true;
    tell(Event::Kind::peeked);
  }

  MATCH_NOINLINE void resign(std::size_t player) {
    seen_.players[player].resigned = true;
    tell(Event::Kind::resigned).player = player;
    // One who is out still has a score to beat, and so counts here.
    const auto ranked = [](const Stats& each) { return !each.resigned; };
    if (std::count_if(seen_.players.begin(), seen_.players.end(), ranked) < 2) {
      end(Ending::resigned);
    } else if (player == seen_.player) {
      seen_.previewing ? hand_turn_on() : finish_turn();  // The others keep their preview.
    }
  }

  /// Returns false if the reveal has no length.
  bool begin_showing(const Reveal& reveal) {
    if (reveal.kind != Reveal::Kind::until_put_away) {
      const Duration ends = detail::later_by(seen_.now, reveal.duration);
      if (ends == seen_.now) return false;
      game_.reveal_ends_ = ends;
    }
    seen_.phase = Phase::revealing;
    return true;
  }

  void stop_showing() {
    seen_.phase = Phase::picking;
    game_.reveal_ends_.reset();
  }

  void end_reveal() { seen_.previewing ? end_preview() : finish_turn(); }

  MATCH_NOINLINE void end_preview() {
    stop_showing();
    seen_.previewing = false;
    for (const CardView& card : seen_.cards) turn_down(card.slot);
    tell(Event::Kind::preview_ended);
  }

  /// Clears away the turn's cards, if it has any. Returns whether they were a match.
  bool put_cards_away() {
    stop_showing();
    if (seen_.turned.empty()) return false;
    const bool matched = card_at(seen_.turned.front().slot).state == CardView::State::matched;
    if (!matched) {
      for (const Card card : seen_.turned) turn_down(card.slot);
    }
    tell_of_turn(matched ? Event::Kind::collected : Event::Kind::hidden);
    seen_.turned.clear();
    return matched;
  }

  static bool is_in(const Stats& player) { return !player.resigned && !player.out(); }

  void finish_turn() {
    seen_.turn_time_left.reset();
    const bool goes_again = put_cards_away() && seen_.rules.match_keeps_turn && is_in(stats());
    if (!goes_again) hand_turn_on();
  }

  void hand_turn_on() {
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

  static Ending why_out(const Stats& player) {
    if (player.resigned) return Ending::resigned;
    return player.lives_left == 0 ? Ending::out_of_lives : Ending::out_of_turns;
  }

  MATCH_NOINLINE void end(Ending ending) {
    if (seen_.previewing) end_preview();
    put_cards_away();
    seen_.phase = Phase::over;
    seen_.ending = ending;
    tell(Event::Kind::ended).ending = ending;
  }

  Game& game_;
  View& seen_;
  Events& events_;
};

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
  Step(*this, none).open();
}

MATCH_FLATTEN Outcome Game::apply(const Action& action, Duration now) {
  Outcome outcome;
  Step step(*this, outcome.events);
  step.advance(now);
  if (const auto allowed = can_apply(action)) {
    step.play(action);
  } else {
    outcome.error = allowed.error();
  }
  return outcome;
}

Events Game::advance(Duration now) {
  Events events;
  Step(*this, events).advance(now);
  return events;
}

std::vector<Event> Game::preview_events() const {
  const Reveal preview = seen_.rules.preview;
  const bool was_shown =
      preview.kind == Reveal::Kind::until_put_away || preview.duration > Duration{};
  std::vector<Event> events;
  if (!was_shown || seen_.turns > 0 || !seen_.turned.empty()) return events;
  for (std::size_t index = 0; index < seen_.cards.size(); ++index) {
    events.push_back(
        {.kind = Event::Kind::previewed, .cards = {{Slot{index}, board_.faces()[index]}}});
  }
  return events;
}

Result<Board> Game::board() const {
  if (seen_.phase == Phase::over || peeking_) return board_;
  return Error{ErrorCode::board_hidden, "The board stays hidden until the game is over."};
}

}  // namespace match
