// The picture of a game that a client would build from events alone, to hold views to.
#pragma once

#include <algorithm>
#include <map>
#include <utility>

#include "support/games.hpp"

namespace test {

class Spectator {
 public:
  explicit Spectator(Board board) : board_(std::move(board)) {}

  void follow(const Event& event) {
    const bool is_over = counted[Kind::ended] > counted[Kind::reopened];
    EXPECT_TRUE(!is_over || event.kind == Kind::granted || event.kind == Kind::reopened ||
                event.kind == Kind::closed);
    EXPECT_GE(event.time, last_time_);
    last_time_ = event.time;
    ++counted[event.kind];
    events.push_back(event);
    knowledge.observe(event);
    count_for_player(event, stats[event.player]);
    EXPECT_EQ(event.streak, event.kind == Kind::matched ? stats[event.player].streak : 0);
    lives_lost[event.player] += event.life_lost ? 1 : 0;
    if (event.kind == Kind::turn_changed) player_ = event.player;
    if (event.kind == Kind::preview_ended || event.kind == Kind::glimpse_ended) {
      std::erase_if(states_, [](const auto& card) { return card.second == State::turned; });
    }
    for (const Card card : event.cards) {
      EXPECT_EQ(card.face, board_.faces()[card.slot.index()]);
      if (event.kind == Kind::shown || event.kind == Kind::previewed ||
          event.kind == Kind::glimpsed) {
        states_[card.slot] = State::turned;
      }
      if (event.kind == Kind::matched) states_[card.slot] = State::matched;
      if (event.kind == Kind::matched) matched_by_[card.slot] = event.player;
      if (event.kind == Kind::opened) at_rest_[card.slot] = State::open;
      if (event.kind == Kind::hidden || event.kind == Kind::opened)
        states_[card.slot] = at_rest_[card.slot];
    }
  }

  void check_cards(const View& before, const View& view) {
    std::vector<std::size_t> remaining(view.remaining.size());
    for (const CardView& card : view.cards) {
      const Face face = board_.faces()[card.slot.index()];
      EXPECT_EQ(card.state, states_[card.slot]);
      EXPECT_EQ(card.face, card.state == State::face_down ? std::nullopt : std::optional(face));
      EXPECT_EQ(card.matched_by, matched_by_[card.slot]);
      EXPECT_EQ(card.side, board_.side_of(card.slot));
      if (card.state == State::matched) continue;
      EXPECT_NE(before.cards[card.slot.index()].state, State::matched);
      ++remaining[static_cast<std::size_t>(face)];
    }
    EXPECT_EQ(view.remaining, remaining);
  }

  void check_counts(const View& view) {
    Stats total;
    for (std::size_t player = 0; player < view.players.size(); ++player) {
      const Stats& actual = view.players[player];
      stats[player].time_used = actual.time_used;  // which no event tells
      stats[player].time_left = view.time_left;
      stats[player].lives_left = actual.lives_left;
      stats[player].turns_left = actual.turns_left;
      stats[player].slips = actual.slips;  // which check_review holds to the review
      stats[player].cleared = view.ending == Ending::won && player == view.player;
      EXPECT_EQ(actual, stats[player]);
      total.turns += actual.turns;
      total.matches += actual.matches;
      total.time_used += actual.time_used;
    }
    EXPECT_EQ(view.turns, total.turns);
    EXPECT_EQ(view.turns, counted[Kind::matched] + counted[Kind::missed] + counted[Kind::passed] +
                              counted[Kind::turn_timed_out]);
    EXPECT_EQ(view.groups_found, static_cast<std::size_t>(total.matches));
    EXPECT_EQ(view.groups_found + view.groups_left, board_.groups());
    EXPECT_EQ(view.groups_left == 0, view.ending == Ending::won);
    // The last losing reveal may end on the very instant of the limit.
    EXPECT_TRUE(view.ending == Ending::timed_out
                    ? view.time_left == 0s
                    : view.time_left != 0s || view.players[view.player].out() ||
                          (view.ending == Ending::won && view.rules.time_per_match < 0s));
    EXPECT_EQ(view.time_used, total.time_used);
    EXPECT_EQ(view.player, player_);
    EXPECT_TRUE(view.ending || !view.players[view.player].resigned);
    EXPECT_GT(view.next_deadline.value_or(Duration::max()), view.now);
  }

  std::vector<Event> events;
  std::map<Kind, std::int64_t> counted;
  std::map<std::size_t, Stats> stats;
  std::map<std::size_t, std::int64_t> lives_lost;
  Knowledge knowledge;

 private:
  using State = CardView::State;

  static void count_for_player(const Event& event, Stats& player) {
    if (event.kind == Kind::resigned) player.resigned = true;
    if (event.kind == Kind::matched) {
      ++player.matches;
      if (player.streak++ > 0) ++player.streak_matches;
      player.best_streak = std::max(player.best_streak, player.streak);
    } else if (event.kind == Kind::missed || event.kind == Kind::passed) {
      ++(event.kind == Kind::missed ? player.misses : player.passes);
      player.streak = 0;
    } else if (event.kind == Kind::turn_timed_out) {
      ++player.timeouts;
      player.streak = 0;
    }
    player.turns = player.matches + player.misses + player.passes + player.timeouts;
  }

  Board board_;
  std::map<Slot, State> states_;
  std::map<Slot, State> at_rest_;
  std::map<Slot, std::optional<std::size_t>> matched_by_;
  std::size_t player_ = 0;
  Duration last_time_{};
};

}  // namespace test
