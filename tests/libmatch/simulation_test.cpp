#include <set>

#include "support/games.hpp"

namespace test {
namespace {

TEST(Simulate, GivesTheRowsOfTheSameGamesPlayedByHand) {
  const SimulationOptions options{.grid = *Grid::from_text("####\n#..#\n####\n.##."),
                                  .group_size = 3,
                                  .rules = {.players = 2, .lives = 6},
                                  .autoplay = {.time_per_move = 1s}};
  const Memory fading{.half_life = 9};
  const std::vector seeds{Seed{5}, Seed{3}, Seed{~0ULL}};
  const auto rows = *simulate({bot_maker("hard"), bot_maker(fading)}, seeds, options);
  std::vector<SimulationRow> expected;
  for (const Seed seed : seeds) {
    Record record = *Record::start(*Board::deal_on(options.grid, seed, 3), options.rules);
    MemoryBot first(levels::hard, Seed{8 * seed.value()});
    MemoryBot second(fading, Seed{8 * seed.value() + 1});
    ASSERT_TRUE(autoplay(record, {&first, &second}, options.autoplay));
    const View view = record.game().view();
    for (const std::size_t player : {0U, 1U}) {
      const Stats& stats = view.players[player];
      expected.push_back({seed, player, stats.turns, stats.matches, stats.misses,
                          review(record)[player].slips, stats.time_used, *view.ending});
    }
  }
  EXPECT_EQ(rows, expected);
}

Memory some_memory(std::mt19937_64& random) {
  Memory memory;
  if (random() % 2 == 0) memory.cards = random() % (random() % 4 == 0 ? 70 : 10);
  if (random() % 2 == 0) memory.reliability = static_cast<double>(random() % 11) / 10;
  if (random() % 4 != 0) memory.half_life = 0.5 + static_cast<double>(random() % 160) / 4;
  if (memory.half_life && random() % 2 == 0)
    memory.spread = static_cast<double>(random() % 30) / 10;
  return memory;
}

// A maker that is only a function hides its memory, so its games go through `Game` and `MemoryBot`.
TEST(Simulate, GivesTheSameRowsByItsFastEngineAsByThePlainRules) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 600; ++round) {
    const auto pairs = static_cast<int>(1 + random() % (round % 8 == 0 ? 34 : 12));
    SimulationOptions options{*Grid::make(2, pairs), 2, some_rules_with_limits(random)};
    if (round % 2 == 0) options.rules.players = 1;
    if (round % 3 == 0) options.rules.lives = options.rules.turn_limit = std::nullopt;
    if (round % 5 != 0) options.rules.picking = Picking::one_at_a_time;
    if (round % 7 != 0) options.rules.preview = {};
    if (round % 11 == 0) options.autoplay.give_up_after = 12;
    options.sides = random() % 3 == 0;
    if (round % 13 == 0) options.rules.face_up = static_cast<FaceUp>(random() % 3);
    std::vector<BotMaker> fast;
    std::vector<BotMaker> plain;
    while (fast.size() < options.rules.players) {
      const BotMaker maker = fast.emplace_back(bot_maker(some_memory(random)));
      plain.emplace_back([maker](Seed seed) { return maker(seed); });
    }
    const auto seeds = simulation_seeds(Seed{random()}, 4);
    const auto expected = simulate(plain, seeds, options);
    const auto rows = simulate(fast, seeds, options);
    ASSERT_EQ(code(rows), code(expected)) << round;
    ASSERT_EQ(rows.value_or({}), expected.value_or({})) << round;
  }
}

TEST(Simulate, RunsWithNeighbouringSeedsShareNoBoard) {
  std::set<std::uint64_t> boards;
  for (std::uint64_t run = 0; run < 20; ++run) {
    for (const Seed seed : simulation_seeds(Seed{run}, 1000)) boards.insert(seed.value());
  }
  EXPECT_EQ(boards.size(), 20'000U);
}

TEST(Simulate, NamesWhatIsWrong) {
  const std::vector seeds{Seed{7}};
  EXPECT_EQ(code(simulate({}, seeds)), ErrorCode::bad_rules);
  EXPECT_EQ(code(simulate({BotMaker{}}, seeds)), ErrorCode::bad_rules);
  EXPECT_EQ(code(simulate({bot_maker("clever")}, seeds)), ErrorCode::bad_text);
  EXPECT_EQ(code(simulate({bot_maker("easy")}, seeds, {.group_size = 3})), ErrorCode::bad_size);
  const Error stuck =
      simulate({bot_maker(Memory{.cards = 0})}, seeds, {.autoplay = {.give_up_after = 1}}).error();
  EXPECT_EQ(stuck.code, ErrorCode::no_progress);
  EXPECT_TRUE(stuck.message.starts_with("Seed 7: "));
}

}  // namespace
}  // namespace test
