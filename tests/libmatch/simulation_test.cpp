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
