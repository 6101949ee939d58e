#include <cmath>

#include "support/games.hpp"

namespace test {
namespace {

using Table = std::vector<Standing>;

TEST(Scoring, AccuracyIsAbsentAtFirstAndRoundsHalfUp) {
  EXPECT_EQ(Stats{}.accuracy(), std::nullopt);
  EXPECT_EQ(Stats{}.accuracy_percent(), std::nullopt);
  for (std::int64_t turns = 1; turns <= 400; ++turns) {
    for (std::int64_t matches = 0; matches <= turns; ++matches) {
      ASSERT_EQ((Stats{turns, matches}.accuracy_percent()), (200 * matches + turns) / (2 * turns));
    }
  }
}

TEST(Scoring, BuiltInPoliciesScoreAPlayedGame) {
  Game game = game_of("AABBCCDD", {Picking::together, 1, true, false, TimeLimit::fixed(60s)});
  play(game, {pick(0, 1), pick(2, 3), pick(4, 6), pick(4, 5), pick(6, 7)}, 29500ms);
  const Stats stats = game.view().players[0];
  EXPECT_EQ(stats.best_streak, 2);
  EXPECT_EQ(scoring::fewest_turns().score(stats), 5);
  EXPECT_EQ(scoring::accuracy().score(stats), 0.8);
  EXPECT_EQ(scoring::groups_found().score(stats), 4);
  EXPECT_EQ(scoring::points().score(stats), 4 * 100 + 2 * 50 - 10 + 30);
  EXPECT_EQ(scoring::points().score({.time_left = 30s, .resigned = true}), 0);
}

TEST(Standings, ShareARankOnATieInEitherDirection) {
  const std::vector<Stats> players{{5, 1}, {3, 2}, {9, 2}};
  EXPECT_EQ(standings(players, scoring::groups_found()), (Table{{1, 1, 2}, {2, 1, 2}, {0, 3, 1}}));
  EXPECT_EQ(standings(players, scoring::fewest_turns()), (Table{{1, 1, 3}, {2, 2, 9}, {0, 3, 5}}));
}

TEST(Standings, PutTheUnscoredAndThenTheResignedLast) {
  const std::vector<Stats> players{{.turns = 1, .matches = 1, .resigned = true}, {}, {4, 0}};
  EXPECT_EQ(standings(players, scoring::accuracy()), (Table{{2, 1, 0}, {1, 2}, {0, 3, 1}}));
  EXPECT_EQ(standings(players, scoring::fewest_turns()), (Table{{2, 1, 4}, {1, 2}, {0, 3, 1}}));
  const Table unscored{{1, 1}, {2, 1}, {0, 3}};
  EXPECT_EQ(standings(players, {[](const Stats& /*unused*/) { return std::nan(""); }}), unscored);
  EXPECT_EQ(standings(players, {}), unscored);
}

std::size_t winner(const Game& game, const Scoring& scoring) {
  const auto table = standings(game.view().players, scoring);
  EXPECT_EQ(table[1].rank, 2U);
  return table[0].player;
}

TEST(Scoring, NeverRanksFirstAPlayerWhoLostEarly) {
  Game missed_once = game_of("ABABCC", {.players = 2, .lives = 1});
  play(missed_once, {pick(0), pick(1), pick(0), pick(2), pick(1), pick(3), pick(4), pick(5)});
  for (const Scoring& by : {scoring::fewest_turns(), scoring::accuracy(), scoring::points()}) {
    EXPECT_EQ(winner(missed_once, by), 1U);
  }

  // Player 0 has the better accuracy, 2 of 3 against 2 of 4, but is knocked out.
  Game accurate = game_of(
      "AABBCDCD",
      {.picking = Picking::together, .players = 2, .lives = 1, .life_lost_on = LifeLostOn::slip});
  play(accurate,
       {pick(0, 1), pick(2, 3), Action::pass(), pick(4, 5), pick(6, 7), pick(4, 6), pick(5, 7)});
  EXPECT_EQ(winner(accurate, scoring::accuracy()), 1U);

  Game passed = game_of("ABAB", {.picking = Picking::together, .players = 2, .lives = 1});
  play(passed, {Action::pass(), pick(0, 1)});
  EXPECT_EQ(standings(passed.view().players, scoring::points())[1].rank, 1U);  // not 0 against -10
}

TEST(Scoring, NeverRanksFewerMatchesAboveMoreByTurnsOrAccuracy) {
  Game duel = game_of("ABAB", {.picking = Picking::together, .players = 2});
  play(duel, {pick(0, 1), pick(0, 2), pick(1, 3)});
  const std::vector<Stats> games{{.turns = 1, .matches = 1, .time_left = 0s},
                                 {.turns = 9, .matches = 4, .cleared = true}};
  for (const Scoring& by : {scoring::fewest_turns(), scoring::accuracy()}) {
    EXPECT_EQ(winner(duel, by), 1U);
    EXPECT_EQ(standings(games, by).front().player, 1U);
  }
}

TEST(Scoring, DoesNotCountClearingTheBoardOnTheLastTurnAsLosing) {
  Game game = game_of("AABB", {.picking = Picking::together,
                               .players = 2,
                               .time_limit = TimeLimit::fixed(60s),
                               .turn_limit = 2});
  play(game, {pick(0, 1), pick(2, 3)});
  EXPECT_EQ(winner(game, scoring::fewest_turns()), 0U);
  EXPECT_EQ(scoring::points().score(game.view().players[0]), 2 * 100 + 50 + 60);
}

TEST(Scoring, PaysNoTimeBonusToWhoeverIsKnockedOut) {
  const Rules rules{.time_limit = TimeLimit::fixed(240s), .lives = 1};
  Game game = *Game::start(*Board::deal(4, 4, Seed{42}), rules);
  EXPECT_EQ(scoring::points().score(game.view().players[0]), 240);
  play(game, {Action::pass()});
  EXPECT_EQ(scoring::points().score(game.view().players[0]), 0);
}

}  // namespace
}  // namespace test
