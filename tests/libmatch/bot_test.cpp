#include <algorithm>
#include <cmath>

#include "support/games.hpp"

namespace test {
namespace {

constexpr std::array pickings{Picking::one_at_a_time, Picking::together};
constexpr std::array ladder{levels::easy, levels::normal, levels::hard, levels::perfect};

std::int64_t solo_turns(const Board& board, Picking picking, Memory memory, Seed seed) {
  Game game = *Game::start(board, {.picking = picking});
  MemoryBot bot(memory, seed);
  autoplay(game, {&bot}).value();
  return game.view().turns;
}

class PerfectBotAtLength : public testing::TestWithParam<Picking> {};

TEST_P(PerfectBotAtLength, HasExactlyTheExpectedMeanOverAllDeals) {
  std::string letters;
  for (int pairs = 1; pairs <= 5; ++pairs) {
    letters.append(2, static_cast<char>('A' + pairs - 1));
    double turns = 0;
    double deals = 0;
    do {
      turns += static_cast<double>(solo_turns(board_of(letters), GetParam(), {}, Seed{7}));
      ++deals;
    } while (std::next_permutation(letters.begin(), letters.end()));
    EXPECT_NEAR(turns / deals, expected_turns(pairs, GetParam()), 1e-12) << pairs;
  }
}

INSTANTIATE_TEST_SUITE_P(Picking, PerfectBotAtLength, testing::ValuesIn(pickings),
                         [](const auto& picking) {
                           return picking.param == Picking::together ? "together" : "one_at_a_time";
                         });

TEST(Bot, WithNoMemoryAveragesPairsSquared) {
  constexpr int games = 2000;
  for (const Picking picking : pickings) {
    double turns = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      turns += static_cast<double>(
          solo_turns(*Board::deal(2, 4, Seed{seed}), picking, {.cards = 0}, Seed{seed}));
    }
    // Geometric waits with means 7, 5, 3 and 1 have a variance of 68.
    EXPECT_NEAR(turns / games, 16, 4 * std::sqrt(68.0 / games));
  }
}

TEST(Bot, EachLevelBeatsTheOneBelow) {
  for (std::size_t level = 1; level < ladder.size(); ++level) {
    int lead = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      Game game = *Game::start(*Board::deal(6, 6, Seed{seed}), {pickings[seed / 2 % 2], 2});
      MemoryBot better(ladder[level], Seed{seed});
      MemoryBot worse(ladder[level - 1], Seed{seed + 1000});
      const std::size_t seat = seed % 2;
      autoplay(game, {seat == 0 ? &better : &worse, seat == 0 ? &worse : &better}).value();
      const auto places = standings(game.view().players, scoring::groups_found());
      if (places[1].rank == 2) lead += places[0].player == seat ? 1 : -1;
    }
    EXPECT_GT(lead, 42) << level;  // three standard deviations for equal players
  }
}

TEST(Bot, FinishesEveryRuleSetUnrefusedAndPerfectNeverSlips) {
  std::mt19937_64 random(1);
  for (std::size_t round = 0; round < 900; ++round) {
    const Board board = some_board(random);
    Record record = *Record::start(board, with_some_face_up(some_rules(random()), board, random));
    std::vector<MemoryBot> bots;
    std::vector<Bot*> seats;
    bots.reserve(max_players);
    while (seats.size() < record.rules().players) {
      const Memory memory = seats.empty() ? levels::perfect : ladder[random() % ladder.size()];
      seats.push_back(&bots.emplace_back(memory, Seed{random()}));
    }
    ASSERT_EQ(code(autoplay(record, seats)), std::nullopt) << round;
    EXPECT_EQ(record.game().view().ending, Ending::won);
    EXPECT_EQ(review(record)[0].slips, 0) << round;
  }
}

TEST(Bot, TheWeakestLevelClearsALargeBoardOfFoursWithoutRelyingOnLuck) {
  for (const Picking picking : pickings) {
    // Blind luck would need over 300,000 turns for the first match alone.
    EXPECT_LT(solo_turns(*Board::deal(8, 16, Seed{1}, 4), picking, levels::easy, Seed{1}), 20'000);
  }
}

TEST(Bot, GoesByTheViewWhereItHasMissedAMatch) {
  Game game = game_of("AABBCCDD");
  MemoryBot bot(levels::perfect, Seed{1});
  for (const int slot : {0, 2, 0, 1}) {
    for (const Event& event : game.apply(pick(slot)).events) {
      if (event.kind == Kind::shown) bot.observe(event);
    }
  }
  EXPECT_EQ(code(autoplay(game, {&bot})), std::nullopt);
}

TEST(Bot, IsRestoredByTheEventsItSaw) {
  Record record = *Record::start(*Board::deal(4, 6, Seed{5}), presets::coords);
  MemoryBot first(levels::easy, Seed{1});
  autoplay(record, {&first}).value();
  Game game = record.opening();
  MemoryBot watcher(levels::easy, Seed{1});
  for (const Move& move : record.moves()) {
    ASSERT_EQ(MemoryBot(watcher).choose(game.view()), move.action);
    for (const Event& event : game.apply(move.action).events) watcher.observe(event);
  }
}

}  // namespace
}  // namespace test
