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
  EXPECT_EQ(standings(players, scoring::fewest_turns()), (Table{{1, 1, 3}, {0, 2, 5}, {2, 3, 9}}));
}

TEST(Standings, PutTheUnscoredAndThenTheResignedLast) {
  const std::vector<Stats> players{{.turns = 1, .matches = 1, .resigned = true}, {}, {4, 0}};
  EXPECT_EQ(standings(players, scoring::accuracy()), (Table{{2, 1, 0}, {1, 2}, {0, 3, 1}}));
  EXPECT_EQ(standings(players, scoring::fewest_turns()), (Table{{2, 1, 4}, {1, 2}, {0, 3, 1}}));
  const Table unscored{{1, 1}, {2, 1}, {0, 3}};
  EXPECT_EQ(standings(players, {[](const Stats& /*unused*/) { return std::nan(""); }}), unscored);
  EXPECT_EQ(standings(players, {}), unscored);
}

}  // namespace
}  // namespace test
