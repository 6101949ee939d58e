// How a game changes. What it accepts is in game_checks.cpp.
#include <match/game.hpp>

#include <algorithm>
#include <utility>

#include "saturate.hpp"

namespace match {

/// The changes that one call makes to a game, and the events that tell of them. Actions reach it
/// only once they have been accepted.
class Game::Step {
 public:
  Step(Game& game, Events& events) : game_(game), seen_(game.seen_), events_(events) {}

  void advance(Duration now) {
    for (auto due = game_.next_deadline(); due && *due <= std::max(now, seen_.now);
         due = game_.next_deadline()) {
      run_clock(*due);
      if (game_.reveal_ends_ == due) {
        finish_turn();
      } else {
        end(Ending::timed_out);
      }
    }
    if (seen_.phase != Phase::over && now > seen_.now) run_clock(now);
  }

  void play(const Action& action) {
    game_.peeking_ = false;
    switch (action.kind()) {
      case Action::Kind::pick:
        return pick(action.slots());
      case Action::Kind::put_away:
        return finish_turn();
      case Action::Kind::pass:
        return pass();
      case Action::Kind::peek:
        seen_.assisted = game_.peeking_ = true;
        tell(Event::Kind::peeked);
        return;
      case Action::Kind::resign:
        return resign(action.player().value_or(seen_.player));
    }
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

  void run_clock(Duration until) {
    if (game_.clock_runs()) {
      seen_.time_used += until - seen_.now;
      stats().time_used += until - seen_.now;
    }
    seen_.now = until;
  }

  void pick(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
      const Card card{slot, game_.board_.faces()[slot.index()]};
      seen_.turned.push_back(card);
      card_at(slot).state = CardView::State::turned;
      card_at(slot).face = card.face;
      tell(Event::Kind::shown).cards.push_back(card);
    }
    const Cards& cards = seen_.turned;
    if (cards.size() < seen_.group_size) return;
    ++seen_.turns;
    ++stats().turns;
    const auto like_first = [face = cards.front().face](Card card) { return card.face == face; };
    if (std::all_of(cards.begin(), cards.end(), like_first)) {
      match();
    } else {
      miss();
    }
  }

  void match() {
    for (const Card card : seen_.turned) card_at(card.slot).state = CardView::State::matched;
    seen_.remaining[static_cast<std::size_t>(seen_.turned.front().face)] -= seen_.group_size;
    ++seen_.groups_found;
    Stats& player = stats();
    ++player.matches;
    if (++player.streak > 1) ++player.streak_matches;
    player.best_streak = std::max(player.best_streak, player.streak);
    tell_of_turn(Event::Kind::matched);
    if (--seen_.groups_left == 0) {
      end(Ending::won);
    } else {
      begin_reveal(seen_.rules.match_reveal);
    }
  }

  void miss() {
    ++stats().misses;
    stats().streak = 0;
    tell_of_turn(Event::Kind::missed);
    begin_reveal(seen_.rules.miss_reveal);
  }

  void pass() {
    ++seen_.turns;
    ++stats().turns;
    ++stats().passes;
    stats().streak = 0;
    tell(Event::Kind::passed);
    finish_turn();
  }

  void resign(std::size_t player) {
    seen_.players[player].resigned = true;
    tell(Event::Kind::resigned).player = player;
    const auto playing = [](const Stats& each) { return !each.resigned; };
    if (std::count_if(seen_.players.begin(), seen_.players.end(), playing) < 2) {
      end(Ending::resigned);
    } else if (player == seen_.player) {
      finish_turn();
    }
  }

  void begin_reveal(Reveal reveal) {
    if (reveal.kind == Reveal::Kind::until_put_away) {
      seen_.phase = Phase::revealing;
    } else if (const Duration ends = detail::later_by(seen_.now, reveal.duration);
               ends > seen_.now) {
      seen_.phase = Phase::revealing;
      game_.reveal_ends_ = ends;
    } else {
      finish_turn();
    }
  }

  /// Clears away the turn's cards, if it has any. Returns whether they were a match.
  bool put_cards_away() {
    seen_.phase = Phase::picking;
    game_.reveal_ends_.reset();
    if (seen_.turned.empty()) return false;
    const bool matched = card_at(seen_.turned.front().slot).state == CardView::State::matched;
    if (!matched) {
      for (const Card card : seen_.turned) {
        card_at(card.slot).state = CardView::State::face_down;
        card_at(card.slot).face.reset();
      }
    }
    tell_of_turn(matched ? Event::Kind::collected : Event::Kind::hidden);
    seen_.turned.clear();
    return matched;
  }

  void finish_turn() {
    const bool goes_again = put_cards_away() && seen_.rules.match_keeps_turn && !stats().resigned;
    if (goes_again || seen_.rules.players == 1) return;
    do {
      seen_.player = (seen_.player + 1) % seen_.rules.players;
    } while (stats().resigned);
    tell(Event::Kind::turn_changed);
  }

  void end(Ending ending) {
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
            .players = std::vector<Stats>(rules.players)},
      time_allowed_(rules.time_limit.total(board_.groups())) {
  const std::vector<Face>& faces = board_.faces();
  seen_.remaining.resize(static_cast<std::size_t>(*std::max_element(faces.begin(), faces.end())) +
                         1);
  for (std::size_t index = 0; index < faces.size(); ++index) {
    seen_.cards[index].slot = Slot{index};
    ++seen_.remaining[static_cast<std::size_t>(faces[index])];
  }
}

Outcome Game::apply(const Action& action, Duration now) {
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

View Game::view() const {
  View view = seen_;
  view.next_deadline = next_deadline();
  if (time_allowed_) {
    view.time_left = *time_allowed_ - view.time_used;
    for (Stats& player : view.players) player.time_left = view.time_left;
  }
  return view;
}

Result<Board> Game::board() const {
  if (seen_.phase == Phase::over || peeking_) return board_;
  return Error{ErrorCode::board_hidden, "The board stays hidden until the game is over."};
}

bool Game::clock_runs() const {
  return seen_.phase == Phase::picking ||
         (seen_.phase == Phase::revealing && !seen_.rules.reveal_pauses_clock);
}

std::optional<Duration> Game::next_deadline() const {
  if (!time_allowed_ || !clock_runs()) return reveal_ends_;
  const Duration limit = detail::later_by(seen_.now, *time_allowed_ - seen_.time_used);
  return std::min(limit, reveal_ends_.value_or(limit));
}

}  // namespace match
