#include "support/games.hpp"

namespace test {
namespace {

using enum Event::Kind;
constexpr Rules three_seconds{.time_limit = TimeLimit::fixed(10s), .preview = Reveal::timed(3s)};

TEST(Preview, ShowsEveryCardUntilItsDeadlineAndOnlyThenStartsTheClock) {
  Game game = game_of("ABAB", three_seconds);
  EXPECT_EQ(game.view().cards[3], (CardView{Slot{3}, CardView::State::turned, Face{1}}));
  EXPECT_TRUE(game.view().previewing);
  EXPECT_EQ(game.next_deadline(), 3s);
  const Outcome first = game.apply(pick(0), 2s);
  EXPECT_EQ(code(first), ErrorCode::reveal_showing);
  EXPECT_EQ(game.view().time_left, 10s);
  ASSERT_EQ(first.events.size(), 4U);
  EXPECT_EQ(first.events[1], (Event{previewed, 0, 0s, {{Slot{1}, Face{1}}}}));

  EXPECT_EQ(kinds(game.advance(4s)), Kinds{preview_ended});
  EXPECT_EQ(game.view().cards[3], CardView{Slot{3}});
  EXPECT_EQ(game.view().time_left, 9s);
  EXPECT_EQ(game.next_deadline(), 13s);
}

TEST(Preview, IsPutAwayWithoutCostingATurnAndOutlastsAResignation) {
  Game game = game_of("ABAB", {.players = 3, .preview = Reveal::until_put_away()});
  EXPECT_EQ(kinds(game.advance(1h)), Kinds(4, previewed));
  EXPECT_EQ(kinds(game.apply(Action::resign()).events), (Kinds{resigned, turn_changed}));
  EXPECT_EQ(kinds(game.apply(Action::put_away()).events), Kinds{preview_ended});
  EXPECT_EQ(game.view().player, 1U);
  EXPECT_EQ(game.view().turns, 0);
}

TEST(Preview, OfNoLengthShowsNothingAndABadOneIsRefused) {
  EXPECT_TRUE(game_of("AA", {.preview = Reveal::timed(0s)}).advance(0s).empty());
  EXPECT_EQ(code(Game::start(board_of("AA"), {.preview = Reveal::timed(-1s)})),
            ErrorCode::bad_rules);
}

TEST(Preview, IsLearntByBotsAndByTheReview) {
  for (const auto& [level, start] : {std::pair("perfect", 0s), {"master", 0s}, {"perfect", 4s}}) {
    Record record = *Record::start(*Board::deal(4, 4, Seed{42}), three_seconds);
    record.advance(start);
    autoplay(record, {make_bot(level, Seed{1}).value().get()}).value();
    EXPECT_EQ(review(record)[0], (Review{.turns = 8, .par = 8}));
    EXPECT_EQ(par_distribution(record), (std::vector<double>{0, 0, 0, 0, 0, 0, 0, 0, 1}));
  }
}

TEST(Preview, IsNotToldAgainToABotThatHasObservedIt) {
  Record once = *Record::start(*Board::deal(6, 6, Seed{1}), three_seconds);
  Record twice = once;
  twice.advance(0s);
  MemoryBot fresh(levels::normal, Seed{1});
  MemoryBot restored = fresh;
  for (const Event& event : twice.events()) restored.observe(event);
  autoplay(once, {&fresh}).value();
  autoplay(twice, {&restored}).value();
  EXPECT_EQ(once, twice);
}

TEST(Preview, ReachesABotInTheReadmesLoopOnTheLargestBoard) {
  Game game = *Game::start(*Board::deal(16, 32, Seed{1}), three_seconds);
  MemoryBot bot(levels::perfect, Seed{1});
  while (game.phase() != Phase::over) {
    for (const Event& event : game.apply(bot.choose(game.view())).events) bot.observe(event);
  }
  EXPECT_EQ(game.view().turns, 256);
}

TEST(Preview, IsToldOnceWhetherTheSaveCameBeforeTheFirstCallOrAfter) {
  Record record = *Record::start(board_of("ABAB"), three_seconds);
  EXPECT_EQ(Record::load(*record.save()).value().advance(0s).size(), 4U);
  record.advance(0s);
  EXPECT_TRUE(Record::load(*record.save()).value().advance(0s).empty());
}

}  // namespace
}  // namespace test
