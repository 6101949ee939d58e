// How a game changes. What it accepts is in game_checks.cpp, and how it looks in game_view.cpp.
#include <match/game.hpp>

#include <algorithm>
#include <utility>

#include "saturate.hpp"

namespace match {

/// The changes that one call makes to a game, and the events that tell of them. Actions reach it
/// only once they have been accepted.
class Game::Step {
 public:
  Step(Game& game, Events& events) : game_(game), events_(events) {}

  void advance(Duration now) {
    for (auto due = game_.next_deadline(); due && *due <= std::max(now, game_.now_);
         due = game_.next_deadline()) {
      run_clock(*due);
      if (game_.reveal_ends_ == due) {
        finish_turn();
      } else {
        end(Ending::timed_out);
      }
    }
    if (game_.phase_ != Phase::over && now > game_.now_) run_clock(now);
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
        game_.assisted_ = game_.peeking_ = true;
        return tell(Event::Kind::peeked);
      case Action::Kind::resign:
        return resign(action.player().value_or(game_.player_));
    }
  }

 private:
  Stats& stats() { return game_.stats_[game_.player_]; }

  void tell(Event::Kind kind, const Cards& cards = {}) {
    events_.push_back({.kind = kind, .player = game_.player_, .time = game_.now_, .cards = cards});
  }

  void run_clock(Duration until) {
    if (game_.clock_runs()) {
      game_.time_used_ += until - game_.now_;
      stats().time_used += until - game_.now_;
    }
    game_.now_ = until;
  }

  void pick(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
      const Card card{slot, game_.board_.faces()[slot.index()]};
      game_.turned_.push_back(card);
      tell(Event::Kind::shown, {card});
    }
    const Cards& cards = game_.turned_;
    if (cards.size() < game_.board_.group_size()) return;
    ++stats().turns;
    const auto like_first = [face = cards.front().face](Card card) { return card.face == face; };
    if (std::all_of(cards.begin(), cards.end(), like_first)) {
      match();
    } else {
      miss();
    }
  }

  void match() {
    for (const Card card : game_.turned_) game_.matched_[card.slot.index()] = true;
    Stats& player = stats();
    ++player.matches;
    if (++player.streak > 1) ++player.streak_matches;
    player.best_streak = std::max(player.best_streak, player.streak);
    tell(Event::Kind::matched, game_.turned_);
    if (--game_.groups_left_ == 0) {
      end(Ending::won);
    } else {
      begin_reveal(game_.rules_.match_reveal);
    }
  }

  void miss() {
    ++stats().misses;
    stats().streak = 0;
    tell(Event::Kind::missed, game_.turned_);
    begin_reveal(game_.rules_.miss_reveal);
  }

  void pass() {
    ++stats().turns;
    ++stats().passes;
    stats().streak = 0;
    tell(Event::Kind::passed);
    finish_turn();
  }

  void resign(std::size_t player) {
    game_.stats_[player].resigned = true;
    events_.push_back({.kind = Event::Kind::resigned, .player = player, .time = game_.now_});
    const auto playing = [](const Stats& each) { return !each.resigned; };
    if (std::count_if(game_.stats_.begin(), game_.stats_.end(), playing) < 2) {
      end(Ending::resigned);
    } else if (player == game_.player_) {
      finish_turn();
    }
  }

  void begin_reveal(Reveal reveal) {
    if (reveal.kind == Reveal::Kind::until_put_away) {
      game_.phase_ = Phase::revealing;
    } else if (const Duration ends = detail::later_by(game_.now_, reveal.duration);
               ends > game_.now_) {
      game_.phase_ = Phase::revealing;
      game_.reveal_ends_ = ends;
    } else {
      finish_turn();
    }
  }

  /// Clears away the turn's cards, if it has any. Returns whether they were a match.
  bool put_cards_away() {
    game_.phase_ = Phase::picking;
    game_.reveal_ends_.reset();
    if (game_.turned_.empty()) return false;
    const bool matched = game_.matched_[game_.turned_.front().slot.index()];
    tell(matched ? Event::Kind::collected : Event::Kind::hidden, game_.turned_);
    game_.turned_.clear();
    return matched;
  }

  void finish_turn() {
    const bool goes_again = put_cards_away() && game_.rules_.match_keeps_turn && !stats().resigned;
    if (goes_again || game_.rules_.players == 1) return;
    do {
      game_.player_ = (game_.player_ + 1) % game_.rules_.players;
    } while (stats().resigned);
    tell(Event::Kind::turn_changed);
  }

  void end(Ending ending) {
    put_cards_away();
    game_.phase_ = Phase::over;
    game_.ending_ = ending;
    events_.push_back({.kind = Event::Kind::ended,
                       .player = game_.player_,
                       .time = game_.now_,
                       .ending = ending});
  }

  Game& game_;
  Events& events_;
};

Game::Game(Board board, const Rules& rules)
    : board_(std::move(board)),
      rules_(rules),
      time_allowed_(rules.time_limit.total(board_.groups())),
      groups_left_(board_.groups()),
      stats_(rules.players) {}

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

bool Game::clock_runs() const {
  return phase_ == Phase::picking || (phase_ == Phase::revealing && !rules_.reveal_pauses_clock);
}

std::optional<Duration> Game::next_deadline() const {
  if (!time_allowed_ || !clock_runs()) return reveal_ends_;
  const Duration limit = detail::later_by(now_, *time_allowed_ - time_used_);
  return std::min(limit, reveal_ends_.value_or(limit));
}

}  // namespace match
