#include <utility>

#include "support/games.hpp"

namespace test {
namespace {

class Stubborn final : public Bot {
 public:
  explicit Stubborn(Action action) : action_(action) {}
  void observe(const Event& /*event*/) override {}
  Action choose(const View& /*view*/) override { return action_; }

 private:
  Action action_;
};

TEST(Autoplay, StopsAtAMissingBotABadOptionOrARefusedMove) {
  Stubborn cheat(Action::peek());
  Game game = game_of("ABAB");
  EXPECT_EQ(code(autoplay(game, {})), ErrorCode::bad_rules);
  EXPECT_EQ(code(autoplay(game, {nullptr})), ErrorCode::bad_rules);
  EXPECT_EQ(code(autoplay(game, {&cheat}, {.give_up_after = 0})), ErrorCode::bad_rules);
  EXPECT_EQ(code(autoplay(game, {&cheat}, {.time_per_move = -1us})), ErrorCode::bad_rules);
  EXPECT_EQ(code(autoplay(game, {&cheat})), ErrorCode::peek_forbidden);
}

TEST(Autoplay, GivesUpOnEveryWayOfGettingNowhere) {
  for (const Action& action : {pick(0, 1), Action::pass(), Action::peek()}) {
    Stubborn bot(action);
    Record record = *Record::start(board_of("ABAB"), presets::digits);
    EXPECT_EQ(code(autoplay(record, {&bot}, {.give_up_after = 50})), ErrorCode::no_progress);
    EXPECT_EQ(record.moves().size(), 50U);
  }
  Stubborn bot(Action::pass());
  Game game = game_of("ABAB");
  EXPECT_EQ(code(autoplay(game, {&bot})), ErrorCode::no_progress);
  EXPECT_EQ(game.view().turns, 1'000'000);
}

TEST(Autoplay, CountsAfreshAfterEachMatch) {
  Game game = *Game::start(*Board::deal(16, 16, Seed{1}));
  MemoryBot bot(levels::perfect, Seed{1});
  EXPECT_TRUE(autoplay(game, {&bot}, {.give_up_after = 40}));
  EXPECT_GT(game.view().players[0].misses, 40);
}

TEST(Autoplay, LetsTimePassSoThatRevealsAndLimitsRunOut) {
  const Rules rules{.time_limit = TimeLimit::fixed(10s), .miss_reveal = Reveal::timed(500ms)};
  Record record = *Record::start(*Board::deal(8, 8, Seed{1}), rules);
  MemoryBot bot(levels::perfect, Seed{1});
  EXPECT_TRUE(autoplay(record, {&bot}, {.time_per_move = 1s}));
  EXPECT_EQ(record.game().view().ending, Ending::timed_out);
  ASSERT_EQ(record.moves().size(), 9U);
  EXPECT_EQ(record.moves().back().time, 9s);
}

TEST(Autoplay, BringsABuiltInBotUpToDateWithARecord) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Record record = *Record::start(*Board::deal(4, 4, Seed{seed}));
    play(record, {pick(0), Action::pass(), pick(1), Action::pass(), pick(2), Action::pass()});
    const auto bot = *make_bot(seed % 2 == 0 ? "perfect" : "master", Seed{seed});
    autoplay(record, {bot.get()}).value();
    EXPECT_EQ(record.game().view().players[0].slips, 0);
  }
}

TEST(Autoplay, StopsWhenAsked) {
  Stubborn bot(Action::pass());
  Game game = game_of("ABAB");
  const auto should_stop = [&game] { return game.live_view().turns > 0; };
  EXPECT_EQ(code(autoplay(game, {&bot}, {.should_stop = should_stop})), ErrorCode::no_progress);
  EXPECT_EQ(game.view().turns, 1024);
}

}  // namespace
}  // namespace test
