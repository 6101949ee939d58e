#pragma once

#include <match/game.hpp>

#include <algorithm>
#include <span>

#include "saturate.hpp"

namespace match::detail {

inline bool is_in(const Stats& player) { return !player.resigned && !player.out(); }

/// The player with a grant's lives and turns added.
inline Stats with_grant(Stats player, const Grant& grant) {
  if (player.lives_left) player.lives_left = saturating_sum(*player.lives_left, grant.lives);
  if (player.turns_left) player.turns_left = saturating_sum(*player.turns_left, grant.turns);
  return player;
}

inline bool is_face_down(const View& view, Slot slot) {
  return slot.index() < view.cards.size() &&
         view.cards[slot.index()].state == CardView::State::face_down;
}

/// Whether this is the usual move, which `Game::can_apply` would accept: one face-down card.
inline bool is_plain_pick(const View& view, const Action& action) {
  return action.picks().size() == 1 && view.rules.picking == Picking::one_at_a_time &&
         view.phase == Phase::picking && action.player().value_or(view.player) == view.player &&
         is_face_down(view, action.picks().front());
}

/// The changes that one call makes to a game, and the events that tell of them. Actions reach it
/// only once they have been accepted.
class Step {
 public:
  Step(Game& game, Events& events) : game_(game), seen_(game.seen_), events_(events) {
    require(!seen_.cards.empty());  // or it has been moved from
  }

  void open();
  void advance(Duration now) {
    if (seen_.next_deadline || now > seen_.now) pass_time(now);
  }
  void play(const Action& action);
  void play_pick(std::span<const Slot> slots);

 private:
  // Turns: game.cpp
  void pick(std::span<const Slot> slots);
  void show(Slot slot);
  void finish_move();
  void count_turn();
  bool lose_life();
  void match();
  void miss();
  void pass();
  void time_out();
  void forfeit_turn(Event::Kind how);
  void resign(std::size_t player);
  bool begin_showing(const Reveal& reveal);
  void stop_showing();
  void end_reveal();
  [[nodiscard]] bool turn_matched() const;
  [[nodiscard]] bool keeps_turn() const { return seen_.rules.match_keeps_turn && turn_matched(); }
  void put_cards_away();
  void finish_turn();
  void hand_turn_on();
  void end(Ending ending);

  // The preview, peeks, glimpses and grants: game_help.cpp
  void begin_preview();
  void end_preview();
  void peek();
  void begin_glimpse(const Action& glimpse);
  void end_glimpse();
  void grant(const Grant& grant, std::size_t player);
  void reopen();

  // Time: game_clock.cpp
  void pass_time(Duration now);
  [[nodiscard]] bool clock_runs() const;
  void run_clock(Duration until);
  void set_time_left(Duration left);
  void meet_deadline();
  void look_ahead();
  void wake_by(Duration time);
  void mind_turn_clock();
  void restart_clock(std::size_t player);

  Stats& stats() { return seen_.players[seen_.player]; }
  CardView& card_at(Slot slot) { return seen_.cards[slot.index()]; }

  // Events are filled in place: copying one just built stalls the CPU, and doubles a turn's cost.
  Event& tell(Event::Kind kind) {
    Event& event = events_.emplace_back();
    event.kind = kind;
    event.player = seen_.player;
    event.time = seen_.now;
    return event;
  }

  Event& tell_of_turn(Event::Kind kind) {
    Event& event = tell(kind);
    event.cards = seen_.turned;
    return event;
  }

  [[nodiscard]] Card card_in(Slot slot) const { return {slot, game_.board_.faces()[slot.index()]}; }

  Card turn_up(Slot slot) {
    const Card card = card_in(slot);
    CardView& place = card_at(slot);
    place.state = CardView::State::turned;
    place.face = card.face;
    return card;
  }

  void turn_down(Slot slot) {
    card_at(slot).state = CardView::State::face_down;
    card_at(slot).face.reset();
  }

  Game& game_;
  View& seen_;
  Events& events_;
};

// Every move runs these, so they are here to be inlined.

inline void Step::pass_time(Duration now) {
  while (seen_.next_deadline && *seen_.next_deadline <= std::max(now, seen_.now)) meet_deadline();
  if (seen_.phase == Phase::over) {
    game_.since_end_.latest = std::max(game_.since_end_.latest, now);
  } else if (now > seen_.now) {
    run_clock(now);
  }
}

inline bool Step::clock_runs() const {
  if (seen_.phase != Phase::revealing) return seen_.phase == Phase::picking;
  return !seen_.previewing && !seen_.glimpsing && !seen_.rules.reveal_pauses_clock;
}

inline void Step::run_clock(Duration until) {
  if (clock_runs()) {
    seen_.time_used += until - seen_.now;
    stats().time_used += until - seen_.now;
    if (seen_.time_left) set_time_left(*seen_.time_left - (until - seen_.now));
    if (seen_.turn_time_left) *seen_.turn_time_left -= until - seen_.now;
  }
  seen_.now = until;
}

inline void Step::look_ahead() {
  seen_.next_deadline.reset();
  if (game_.reveal_ends_) seen_.next_deadline = *game_.reveal_ends_;
  if (seen_.time_left && clock_runs()) wake_by(later_by(seen_.now, *seen_.time_left));
  if (seen_.rules.turn_time) mind_turn_clock();
}

}  // namespace match::detail
