// Short ways to set up and play games in tests.
#pragma once

#include <match/match.hpp>

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <string_view>
#include <vector>

namespace test {

using namespace match;
using namespace std::chrono_literals;
using Kind = Event::Kind;
using Kinds = std::vector<Kind>;

/// One row of cards, such as "ABAB".
inline Board board_of(std::string_view letters, std::size_t group_size = 2) {
  std::vector<Face> faces;
  for (const char letter : letters) faces.push_back(static_cast<Face>(letter - 'A'));
  return *Board::from_rows({faces}, group_size);
}

inline Game game_of(std::string_view letters, const Rules& rules = {}) {
  return *Game::start(board_of(letters), rules);
}

inline Action pick(int slot) { return Action::pick(Slot{slot}); }
inline Action pick(int first, int second) { return Action::pick({Slot{first}, Slot{second}}); }

inline Kinds kinds(const Events& events) {
  Kinds all;
  for (const Event& event : events) all.push_back(event.kind);
  return all;
}

template <class T>
std::optional<ErrorCode> code(const Result<T>& result) {
  return result ? std::nullopt : std::optional(result.error().code);
}

inline std::optional<ErrorCode> code(const Outcome& outcome) {
  return outcome ? std::nullopt : std::optional(outcome.error->code);
}

/// Makes moves that must all be accepted.
template <class GameOrRecord>
void play(GameOrRecord& game, const std::vector<Action>& actions, Duration now = {}) {
  for (const Action& action : actions) ASSERT_EQ(code(game.apply(action, now)), std::nullopt);
}

/// Every player's recall tests, as those of one person who took every seat.
inline std::vector<RecallTest> pooled_tests(const Record& record) {
  std::vector<RecallTest> tests = recall_tests(record);
  for (RecallTest& test : tests) test.player = 0;
  return tests;
}

/// Every way of picking, number of players, clock, reveal and preview, mixed by `number`.
inline Rules some_rules(std::size_t number) {
  const auto choose = [&number]<class T>(std::initializer_list<T> choices) {
    const T choice = choices.begin()[number % choices.size()];
    number /= choices.size();
    return choice;
  };
  const std::initializer_list<Reveal> reveals{
      {}, Reveal::timed(0s), Reveal::timed(2s), Reveal::until_put_away()};
  return {.picking = choose({Picking::one_at_a_time, Picking::together}),
          .players = choose({std::size_t{1}, std::size_t{2}, std::size_t{3}, max_players}),
          .match_keeps_turn = choose({true, false}),
          .peek_allowed = choose({true, false}),
          .time_limit = choose({TimeLimit{}, TimeLimit::fixed(90s), TimeLimit::per_group(9s)}),
          .match_reveal = choose(reveals),
          .miss_reveal = choose(reveals),
          .reveal_pauses_clock = choose({true, false}),
          .preview = choose(reveals)};
}

/// Up to six groups of any size, with any of: sides, a hole, and faces that fill two groups.
inline Board some_board(std::mt19937_64& random) {
  const std::size_t group = 2 + random() % 3;
  const auto columns = static_cast<int>(1 + random() % 6);
  const bool sides = random() % 2 == 0;
  const Grid grid = random() % 4 == 0 ? *Grid::make(1, static_cast<int>(group) * columns + 1,
                                                    std::vector<Coordinate>{{0, 1}})
                                      : *Grid::make(static_cast<int>(group), columns);
  Board dealt = *Board::deal_on(grid, Seed{random()}, group, sides);
  if (random() % 3 != 0) return dealt;
  std::vector<Face> faces = dealt.faces();  // with gaps between the ids too
  for (Face& face : faces) face = static_cast<Face>(static_cast<int>(face) / 2 * 3);
  return *Board::from_faces(grid, faces, group, sides);
}

/// The rules, half of the time with some cards face up.
inline Rules with_some_face_up(Rules rules, const Board& board, std::mt19937_64& random) {
  if (random() % 2 == 0)
    rules.face_up = board.sides() && random() % 3 != 0 ? FaceUp::first_side : FaceUp::all;
  return rules;
}

/// The same, mostly with some of the limits on a player.
inline Rules some_rules_with_limits(std::mt19937_64& random) {
  const auto below = [&random](unsigned bound) { return static_cast<int>(random() % bound); };
  Rules rules = some_rules(random());
  if (below(2) == 0) rules.lives = 1 + below(4);
  if (below(2) == 0) rules.life_lost_on = LifeLostOn::slip;
  if (below(3) == 0) rules.turn_limit = 1 + below(8);
  if (below(2) == 0) rules.turn_time = 500ms * (1 + below(8));
  rules.help_allowed = below(2) == 0;
  if (rules.time_limit != TimeLimit{} && below(2) == 0) {
    rules.time_per_match = 4s * (below(4) - 1);
    rules.time_per_miss = 4s * (1 - below(4));
  }
  return rules;
}

}  // namespace test
