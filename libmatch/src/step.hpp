#pragma once

#include <match/game.hpp>

#include <span>
#include <vector>

#include "saturate.hpp"

namespace match::detail {

inline bool is_in(const Stats& player) { return !player.resigned && !player.out(); }

/// The player with a grant's lives and turns added.
inline Stats with_grant(Stats player, const Grant& grant) {
  if (player.lives_left) player.lives_left = saturating_sum(*player.lives_left, grant.lives);
  if (player.turns_left) player.turns_left = saturating_sum(*player.turns_left, grant.turns);
  return player;
}

/// The face-down cards that a glimpse shows.
std::vector<Slot> slots_glimpsed(const Action& glimpse, const View& view);

/// The changes that one call makes to a game, and the events that tell of them. Actions reach it
/// only once they have been accepted.
class Step {
 public:
  Step(Game& game, Events& events)
      : board_(game.board_),
        seen_(game.seen_),
        state_(game.state_),
        judge_(game.judge_),
        events_(events) {
    require(!seen_.cards.empty());  // or it has been moved from
  }

  void start();
  void advance(Duration now);
  /// `now` is the time that the caller gave, to which the game has been advanced.
  void play(const Action& action, Duration now);

 private:
  // Turns: game.cpp
  void enter(Stage stage);
  void pick(std::span<const Slot> slots);
  void count_turn();
  bool lose_life();
  void match();
  void miss();
  void pass();
  void time_out();
  void forfeit_turn(Event::Kind how);
  void conclude_turn(Duration time_added, const Reveal& reveal);
  void resign(std::size_t player);
  bool begin_showing(Stage stage, const Reveal& reveal);
  void end_showing();
  [[nodiscard]] bool turn_matched() const;
  [[nodiscard]] bool keeps_turn() const;
  void put_cards_away();
  void finish_turn();
  void hand_turn_on();
  void end(Ending ending);
  void end(Ending ending, NextTurn on_reopening);

  // Open cards, the preview, peeks, glimpses and grants: game_help.cpp
  void show_opening();
  void tell_opening();
  void peek();
  void begin_glimpse(const Action& glimpse);
  void end_preview_or_glimpse();
  void grant(const Grant& grant, std::size_t player, Duration now);
  void reopen(Stage stage);
  void close();

  // Time: game_clock.cpp
  void meet_deadlines_until(Duration time);
  [[nodiscard]] bool clock_runs() const;
  void run_clock(Duration until);
  void set_time_left(Duration left);
  void add_time(Duration length);
  void set_turn_clock();
  void set_next_deadline();
  void restart_clock(std::size_t player);

  Stats& stats() { return seen_.players[seen_.player]; }
  CardView& card_at(Slot slot) { return seen_.cards[slot.index()]; }

  /// Adds an event of this player and this time, for the caller to fill in further.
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

  bool lies_open(Slot slot) {
    const FaceUp face_up = seen_.rules.face_up;
    return face_up == FaceUp::all || (face_up == FaceUp::first_side && card_at(slot).side == 0);
  }

  Card turn_up(Slot slot) {
    const Face face = board_.faces()[slot.index()];
    card_at(slot).state = CardView::State::turned;
    card_at(slot).face = face;
    return {slot, face};
  }

  void turn_down(Slot slot) {
    card_at(slot).state = lies_open(slot) ? CardView::State::open : CardView::State::face_down;
    if (!lies_open(slot)) card_at(slot).face.reset();
  }

  const Board& board_;
  View& seen_;
  State& state_;
  Judge& judge_;
  Events& events_;
};

}  // namespace match::detail
