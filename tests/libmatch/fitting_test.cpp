// Recall tests, the estimate and fair limits.
#include <algorithm>
#include <cmath>
#include <limits>

#include "support/games.hpp"

namespace test {
namespace {

using Tests = std::vector<RecallTest>;

Tests tests_of(std::string_view letters, const Rules& rules, const std::vector<Action>& actions) {
  Record record = *Record::start(board_of(letters), rules);
  play(record, actions);
  return recall_tests(record);
}

TEST(RecallTests, AreTheTurnsThatBeginWithANewCardWhosePartnerWasSeen) {
  // A B | C D | new A, not found | new B, found | seen A, found | new C, found | the last pair
  const Tests tests = tests_of("ABCDABCD", {.players = 2},
                               {pick(0), pick(1), pick(2), pick(3), pick(4), pick(2), pick(5),
                                pick(1), pick(0), pick(4), pick(6), pick(2), pick(7), pick(3)});
  EXPECT_EQ(tests, (Tests{{0, 4, 4, false, 2}, {1, 5, 3, true, 3}, {1, 5, 2, true, 5}}));
}

TEST(RecallTests, CountAGlimpseAsCardsTurnedAndStopAtAPeek) {
  const Rules rules{.peek_allowed = true, .help_allowed = true};
  const Action glimpse = Action::glimpse(Reveal::until_put_away(), {Slot{2}, Slot{0}, Slot{1}});
  EXPECT_EQ(tests_of("ABCABC", rules, {glimpse, Action::put_away(), pick(3), pick(0)}),
            (Tests{{0, 3, 3, true, 0}}));
  EXPECT_EQ(tests_of("ABCABC", rules, {pick(0), pick(1), pick(3), Action::peek(), pick(0)}),
            Tests{});
}

TEST(RecallTests, NeedDistinctPairsPickedOneAtATime) {
  EXPECT_EQ(tests_of("ABAAAB", {}, {pick(0), pick(1), pick(2), pick(0)}), Tests{});
  EXPECT_EQ(tests_of("ABCABC", {.picking = Picking::together}, {pick(0, 1), pick(3, 0)}), Tests{});
  EXPECT_EQ(tests_of("ABCABC", {}, {pick(0), pick(1), pick(3), Action::pass(), pick(0), pick(3)}),
            Tests{});
}

TEST(Estimate, WithNoTestsIsThePrior) {
  const MemoryEstimate prior = *estimate_memory({});
  EXPECT_EQ(prior.half_life, 6);
  EXPECT_NEAR(prior.low, 6 / std::exp2(1.5 * 1.645), 0.005);
  EXPECT_NEAR(prior.high, 6 * std::exp2(1.5 * 1.645), 0.05);
  EXPECT_EQ(prior.memory, (Memory{.half_life = 6, .spread = 1.655}));
  EXPECT_EQ(estimate_memory({}, 3).value().half_life, 3);
  EXPECT_EQ(code(estimate_memory({}, 0)), ErrorCode::bad_rules);
}

TEST(Estimate, RefusesABadRowByItsIndex) {
  for (const RecallTest bad : {RecallTest{.age = 0}, {.choices = 1}, {.choices = 513}}) {
    const Error error = estimate_memory(Tests{{}, bad}).error();
    EXPECT_NE(error.message.find("index 1"), std::string::npos);
  }
}

TEST(Estimate, IsOfOnePlayerAndCountsTheirTests) {
  EXPECT_EQ(estimate_memory(Tests{{.player = 1}, {.player = 1}}).value().tests, 2);
  const Error error = estimate_memory(Tests{{.player = 0}, {.player = 1}}).error();
  EXPECT_NE(error.message.find("changed seats"), std::string::npos);
}

TEST(Estimate, StaysUsableWhenTheTestsAllAgree) {
  for (const bool recalled : {false, true}) {
    const RecallTest test{0, recalled ? std::numeric_limits<std::int64_t>::max() : 1, 9, recalled};
    const MemoryEstimate estimate = *estimate_memory(Tests(100'000, test));
    EXPECT_TRUE(estimate.low > 0 && estimate.low <= estimate.half_life &&
                estimate.half_life <= estimate.high && std::isfinite(estimate.high));
  }
}

MemoryEstimate measured(const Memory& memory, std::uint64_t player, std::size_t games) {
  Tests tests;
  for (const Seed seed : simulation_seeds(Seed{player}, games)) {
    Record record = *Record::start(*Board::deal(4, 6, seed));
    MemoryBot bot(memory, seed);
    autoplay(record, {&bot}).value();
    for (const RecallTest& test : recall_tests(record)) tests.push_back(test);
  }
  return *estimate_memory(tests);
}

// `./dev bench fitting` tries many more players.
TEST(Estimate, HoldsTheTruthAfterFewGamesAndAfterMany) {
  int held = 0;
  for (const double truth : {2.0, 6.0, 12.0, 20.0}) {
    for (std::uint64_t player = 0; player < 10; ++player) {
      const MemoryEstimate estimate = measured({.half_life = truth}, player, 5);
      held += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    }
    const MemoryEstimate sure = measured({.half_life = truth}, 0, 200);
    EXPECT_TRUE(sure.low <= truth && truth <= sure.high && sure.high < 1.7 * sure.low) << truth;
    EXPECT_NEAR(sure.memory.spread, 0.73, 0.02);
  }
  EXPECT_GE(held, 32);
}

TEST(FairLimits, GiveTheirChanceToAPlayerWithGoodAndBadGames) {
  const Memory person{.half_life = 6, .spread = 0.7};
  Rules rules{.life_lost_on = LifeLostOn::slip};
  rules.lives = fair_limits(measured(person, 1, 50).memory, 16, rules, 0.9)->lives;
  const auto rows =
      *simulate({bot_maker(person)}, simulation_seeds(Seed{2}, 4000), {.rules = rules});
  const auto won = std::count_if(
      rows.begin(), rows.end(), [](const SimulationRow& row) { return row.ending == Ending::won; });
  EXPECT_NEAR(static_cast<double>(won) / 4000, 0.91, 0.04);
  EXPECT_GT(rules.lives, fair_limits({.half_life = 6}, 16, rules, 0.9)->lives);
}

TEST(RecallChance, IsMemoryOrElseLuck) {
  EXPECT_DOUBLE_EQ(recall_chance(6, 6, std::numeric_limits<double>::infinity()), 0.5);
  EXPECT_DOUBLE_EQ(recall_chance(6, 12, 4), 0.2 + 0.8 / 4);
  EXPECT_EQ(recall_chance(6, 0, 4), 1);
  EXPECT_TRUE(std::isnan(recall_chance(0, 1, 2)));
}

TEST(FairLimitsAtLength, AreTheFewestThatGiveTheChance) {
  const Memory memory{.half_life = 6};
  for (const Rules& rules : {Rules{.life_lost_on = LifeLostOn::slip},
                             {.picking = Picking::together},
                             {.preview = Reveal::timed(1s)}}) {
    for (const std::size_t group : {2U, 3U}) {
      const FairLimits limits = *fair_limits(memory, 12, rules, 0.75, group);
      const auto wins = [&](std::optional<std::int64_t> lives, std::optional<std::int64_t> turns) {
        SimulationOptions options{*Grid::make(3, 4), group, rules};
        options.rules.lives = lives;
        options.rules.turn_limit = turns;
        const auto rows = *simulate({bot_maker(memory)}, simulation_seeds(Seed{9}, 1000), options);
        return std::count_if(rows.begin(), rows.end(),
                             [](const SimulationRow& row) { return row.ending == Ending::won; });
      };
      EXPECT_GT(wins(limits.lives, {}), 710);
      EXPECT_LT(wins(limits.lives - 1, {}), 790);
      EXPECT_GT(wins({}, limits.turns), 710);
      EXPECT_LT(wins({}, limits.turns - 1), 790);
    }
  }
}

TEST(FairLimits, IgnoreTheLimitsThatTheRulesHave) {
  const Rules strict{.time_limit = TimeLimit::fixed(1ms), .lives = 1, .turn_limit = 1};
  EXPECT_EQ(*fair_limits(levels::hard, 8, strict), *fair_limits(levels::hard, 8));
  EXPECT_EQ(fair_limits(levels::perfect, 24, {.life_lost_on = LifeLostOn::slip})->lives, 1);
}

TEST(FairLimits, RefuseWhatHasNoAnswer) {
  for (const double chance : {0.0, 1.0, 75.0, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_EQ(code(fair_limits({}, 16, {}, chance)), ErrorCode::bad_rules);
  }
  EXPECT_EQ(code(fair_limits({}, 15)), ErrorCode::bad_size);
  EXPECT_EQ(code(fair_limits({.half_life = 0}, 16)), ErrorCode::bad_rules);
  EXPECT_EQ(code(fair_limits({}, 16, {}, 1 - 1e-12)), ErrorCode::no_progress);
}

TEST(FairLimitsAtLength, GiveUpOnAMemoryThatIsTooWeakForTheBoard) {
  EXPECT_EQ(code(fair_limits({.cards = 0}, 512, {}, 0.75, 4)), ErrorCode::no_progress);
}

}  // namespace
}  // namespace test
