#include <cmath>
#include <numbers>
#include <sstream>

#include "support/files.hpp"
#include "support/games.hpp"

namespace test {
namespace {

TEST(ExpectedTurns, AgreesWithTheExactTable) {
  std::istringstream table(project_file("tests/data/expected-turns.tsv"));
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    int pairs = 0;
    double one_at_a_time = 0;
    double together = 0;
    if (!(std::istringstream(line) >> pairs >> one_at_a_time >> together)) continue;
    EXPECT_NEAR(expected_turns(pairs, Picking::one_at_a_time), one_at_a_time, 1e-9);
    EXPECT_NEAR(expected_turns(pairs, Picking::together), together, 1e-9);
    ++rows;
  }
  EXPECT_EQ(rows, 8);
}

TEST(ExpectedTurns, ApproachesVellemanAndWarringtonsFormula) {
  for (const int pairs : {64, 128, 256}) {
    const double formula = (3 - 2 * std::numbers::ln2) * pairs + 7.0 / 8 - 2 * std::numbers::ln2;
    EXPECT_NEAR(expected_turns(pairs, Picking::one_at_a_time), formula, 0.05 / pairs);
  }
}

TEST(ExpectedTurns, IsZeroForNoPairsAndNanOutOfRange) {
  for (const Picking picking : {Picking::one_at_a_time, Picking::together}) {
    EXPECT_EQ(expected_turns(0, picking), 0);
    EXPECT_TRUE(std::isnan(expected_turns(-1, picking)));
    EXPECT_TRUE(std::isnan(expected_turns(257, picking)));
  }
}

TEST(TurnDistribution, AgreesWithTheExactTable) {
  std::istringstream table(project_file("tests/data/turn-distribution.tsv"));
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    std::string picking;
    int pairs = 0;
    std::size_t turns = 0;
    double chance = 0;
    if (!(std::istringstream(line) >> picking >> pairs >> turns >> chance)) continue;
    EXPECT_NEAR(turn_distribution(pairs, *parse_name<Picking>(picking)).at(turns), chance, 1e-12);
    ++rows;
  }
  EXPECT_EQ(rows, 40);
}

TEST(TurnDistribution, SumsToOneAndHasParAsItsMean) {
  for (const Picking picking : {Picking::one_at_a_time, Picking::together}) {
    for (const int pairs : {0, 1, 5, 33, 256}) {
      double sum = 0;
      double mean = 0;
      double turns = 0;
      for (const double chance : turn_distribution(pairs, picking)) {
        sum += chance;
        mean += chance * turns++;
      }
      EXPECT_NEAR(sum, 1, 1e-12);
      EXPECT_NEAR(mean, expected_turns(pairs, picking), 1e-9);
    }
    EXPECT_TRUE(turn_distribution(-1, picking).empty() && turn_distribution(257, picking).empty());
  }
}

TEST(ReviewTurns, GivesEachTurnsPlayerCardsTimesAndVerdict) {
  Record record =
      *Record::start(board_of("ABCABCDD"), {.players = 2, .miss_reveal = Reveal::timed(500ms)});
  Duration now{};
  for (const Action& action :
       {pick(0), pick(1), pick(3), pick(2), pick(6), pick(7), pick(4), Action::pass(), pick(5)}) {
    play(record, {action}, now += 1s);
  }
  const auto card = [&](std::size_t slot) {
    return Card{Slot{slot}, record.board().faces()[slot]};
  };
  const std::vector<TurnReview> expected{
      {0, {card(0), card(1)}, 0s, 2s},
      {1, {card(3), card(2)}, 2500ms, 4s, false, false, true, {card(0)}, false, 1},
      {0, {card(6), card(7)}, 4500ms, 6s, true, true, false, {}, false, 2},
      {.player = 0, .cards = {card(4)}, .began_at = 6s, .ended_at = 8s, .turn = 3}};
  EXPECT_EQ(review_turns(record), expected);
  EXPECT_EQ(review(record), (std::vector<Review>{{3, {}, 1, 0}, {1, {}, 0, 1}}));
}

TEST(ReviewTurns, NamesTheGroupThatWasSureOrTheCardsThatForetoldTheMiss) {
  Record record = *Record::start(board_of("ABCABCDD"), presets::digits);
  play(record, {pick(0, 1), pick(1, 0), pick(2, 3), pick(6, 4)});
  const auto turns = review_turns(record);
  EXPECT_EQ(turns[1].overlooked, (Cards{{Slot{1}, Face{1}}, {Slot{0}, Face{0}}}));
  EXPECT_EQ(turns[3].overlooked, (Cards{{Slot{0}, Face{0}}, {Slot{3}, Face{0}}}));
}

using Verdict = std::pair<std::int64_t, std::int64_t>;  // lucky matches, slips

Verdict verdict(const Rules& rules, const std::vector<Action>& actions) {
  Record record = *Record::start(board_of("ABCABCDD"), rules);
  play(record, actions);
  return {review(record)[0].lucky_matches, review(record)[0].slips};
}

TEST(Review, JudgesTurnsPickedTogether) {
  const Rules& rules = presets::digits;
  EXPECT_EQ(verdict(rules, {pick(0, 3)}), Verdict(1, 0));
  EXPECT_EQ(verdict(rules, {pick(0, 1), pick(0, 3)}), Verdict(1, 0));  // half seen is a guess
  EXPECT_EQ(verdict(rules, {pick(0, 1), pick(0, 2)}), Verdict(0, 0));
  EXPECT_EQ(verdict(rules, {pick(0, 1), pick(1, 0)}), Verdict(0, 1));              // seen to differ
  EXPECT_EQ(verdict(rules, {pick(0, 1), pick(2, 3), pick(4, 5)}), Verdict(0, 1));  // A was known
  EXPECT_EQ(verdict(rules, {pick(0, 1), pick(2, 3), pick(0, 3)}), Verdict(0, 0));
  EXPECT_EQ(verdict(rules, {pick(0, 3), pick(1, 4), pick(2, 5), pick(6, 7)}), Verdict(3, 0));
  EXPECT_EQ(verdict(rules, {Action::peek(), pick(0, 3), pick(1, 2)}), Verdict(0, 1));
}

TEST(Review, JudgesTurnsPickedOneAtATime) {
  EXPECT_EQ(verdict({}, {pick(0), pick(3)}), Verdict(1, 0));
  EXPECT_EQ(verdict({}, {pick(0), pick(1), pick(3), pick(0)}), Verdict(0, 0));
  EXPECT_EQ(verdict({}, {pick(0), pick(1), pick(3), pick(2)}), Verdict(0, 1));  // A was known
  EXPECT_EQ(verdict({}, {pick(0), pick(1), pick(2), pick(1)}), Verdict(0, 1));  // seen to differ
  EXPECT_EQ(verdict({}, {pick(0), Action::pass(), pick(1), pick(2)}), Verdict(0, 0));
}

TEST(Review, HoldsAPeekOnlyAgainstThePlayerWhoPeeked) {
  Record record = *Record::start(board_of("ABCABCDD"), {Picking::together, 2, true, true});
  play(record, {Action::peek(), Action::pass(), pick(0, 1), pick(2, 4)});
  EXPECT_EQ(review(record)[0].slips, 1);
  EXPECT_EQ(review(record)[1].slips, 0);
}

TEST(Review, HasAParOnlyAloneOnDistinctPairs) {
  const auto par = [](const Board& board, std::size_t players) {
    return review(*Record::start(board, {.players = players})).back().par;
  };
  EXPECT_EQ(par(board_of("ABAB"), 1), expected_turns(2, Picking::one_at_a_time));
  EXPECT_EQ(par(board_of("ABAB"), 2), std::nullopt);
  EXPECT_EQ(par(board_of("AAAA"), 1), std::nullopt);
  EXPECT_EQ(par(board_of("AAA", 3), 1), std::nullopt);
  EXPECT_EQ(par_distribution(*Record::start(board_of("ABAB"), presets::digits)),
            turn_distribution(2, Picking::together));
  EXPECT_TRUE(par_distribution(*Record::start(board_of("AAAA"))).empty());
}

TEST(ParDistribution, CountsTheTurnsToClearTheBoardWhateverTheLimits) {
  const Record limited = *Record::start(*Board::deal(4, 4, Seed{1}), {.lives = 1, .turn_limit = 3});
  EXPECT_EQ(par_distribution(limited), turn_distribution(8, Picking::one_at_a_time));
}

}  // namespace
}  // namespace test
