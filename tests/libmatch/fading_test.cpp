// A memory with a half-life.
#include <cmath>
#include <limits>

#include "forgetting.hpp"
#include "support/games.hpp"

namespace test {
namespace {

TEST(Fading, AHalfLifeMustBeOver0) {
  for (const double bad : {0.0, -1.0, std::numeric_limits<double>::quiet_NaN()}) {
    EXPECT_EQ(code(make_bot(Memory{.half_life = bad}, Seed{1})), ErrorCode::bad_rules);
  }
  EXPECT_EQ(code(make_bot(Memory{.reliability = 2}, Seed{1})), ErrorCode::bad_rules);
}

TEST(Fading, WithAnEndlessHalfLifeItPlaysAsPerfectDoes) {
  const auto seeds = simulation_seeds(Seed{1}, 50);
  const Memory endless{.half_life = std::numeric_limits<double>::infinity()};
  EXPECT_EQ(*simulate({bot_maker(endless)}, seeds), *simulate({bot_maker("perfect")}, seeds));
}

TEST(Fading, ACardIsRememberedAsOftenAsTheCurveSays) {
  const Board board = *Board::deal(16, 32, Seed{1});
  const auto partner = std::find(board.faces().begin() + 1, board.faces().end(), board.faces()[0]);
  Game game = *Game::start(board);
  const Event first = game.apply(Action::pick(Slot{partner - board.faces().begin()})).events[0];
  const Event other{.cards = {{Slot{1}, board.faces()[1]}}};
  for (const int age : {2, 6, 18}) {
    constexpr int bots = 4000;
    int recalled = 0;
    for (std::uint64_t seed = 0; seed < bots; ++seed) {
      MemoryBot bot({.half_life = 6}, Seed{seed});
      bot.observe({.cards = {{Slot{0}, board.faces()[0]}}});
      for (int between = 1; between < age; ++between) bot.observe(other);
      bot.observe(first);
      recalled += bot.choose(game.live_view()) == pick(0) ? 1 : 0;
    }
    EXPECT_NEAR(static_cast<double>(recalled) / bots, 1 / (1 + std::pow(age / 6.0, 2)), 0.025);
  }
}

TEST(Fading, CardsAndReliabilityStillApply) {
  const auto turns = [](const Memory& memory) {
    std::int64_t sum = 0;
    for (const SimulationRow& row : *simulate({bot_maker(memory)}, simulation_seeds(Seed{1}, 200)))
      sum += row.turns;
    return sum;
  };
  EXPECT_GT(turns({.cards = 2, .half_life = 20}), turns({.half_life = 20}) * 5 / 4);
  EXPECT_GT(turns({.reliability = 0.3, .half_life = 20}), turns({.half_life = 20}) * 5 / 4);
}

TEST(Fading, ItPlaysEveryRuleSetAndIsRestoredByTheEvents) {
  std::mt19937_64 random(1);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Rules rules = some_rules_with_limits(random);
    rules.help_allowed = true;
    const std::size_t group = 2 + seed % 3;
    Record record = *Record::start(*Board::deal(3, 4, Seed{seed}, group), rules);
    const Memory memory{.cards = 3 + seed % 12, .reliability = 0.9, .half_life = 7.5};
    MemoryBot bot(memory, Seed{seed});
    for (int move = 0; move < 40 && record.game().phase() != Phase::over; ++move) {
      MemoryBot restored(memory, Seed{seed});
      for (const Event& event : record.events()) restored.observe(event);
      Action action = bot.choose(record.game().live_view());
      ASSERT_EQ(restored.choose(record.game().live_view()), action);
      const Action glimpse = Action::glimpse(Reveal::until_put_away());
      if (random() % 8 == 0 && record.game().can_apply(glimpse)) action = glimpse;
      const Outcome outcome = record.apply(action);
      ASSERT_TRUE(outcome);
      for (const Event& event : outcome.events) bot.observe(event);
    }
  }
}

TEST(Spread, DrawsEachGamesHalfLifeAroundTheOneGiven) {
  constexpr int games = 20'000;
  double sum = 0;
  double squares = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const double doublings =
        std::log2(*detail::half_life_of_game({.half_life = 6, .spread = 0.7}, Seed{seed}) / 6);
    sum += doublings;
    squares += doublings * doublings;
  }
  EXPECT_NEAR(sum / games, 0, 0.02);
  EXPECT_NEAR(std::sqrt(squares / games), 0.7, 0.02);
  for (const Memory bad :
       {Memory{.spread = 1}, {.half_life = 6, .spread = -1}, {.half_life = 6, .spread = 11}}) {
    EXPECT_EQ(code(make_bot(bad, Seed{1})), ErrorCode::bad_rules);
  }
}

}  // namespace
}  // namespace test
