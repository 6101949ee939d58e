// Grants and glimpses, and the event fields that a front end animates.
#include <limits>

#include "support/files.hpp"
#include "support/games.hpp"

namespace test {
namespace {

constexpr Rules helped{.help_allowed = true};

Rules with_help(Rules rules) {
  rules.help_allowed = true;
  return rules;
}

Action glimpse() { return Action::glimpse(Reveal::timed(2s)); }

TEST(Help, IsRefusedUnlessTheRulesAllowIt) {
  Game game = game_of("ABAB", {.lives = 1});
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}))), ErrorCode::help_forbidden);
  EXPECT_EQ(code(game.apply(glimpse())), ErrorCode::help_forbidden);
  EXPECT_EQ(code(Action::make(Action::Kind::grant)), ErrorCode::bad_help);
}

TEST(Grant, AddsToSeveralLimitsAndIsNoTurn) {
  Game game = game_of(
      "ABAB",
      with_help({.players = 2, .time_limit = TimeLimit::fixed(10s), .lives = 1, .turn_limit = 2}));
  const Outcome outcome = game.apply(Action::grant({30s, 1, 5}).by(1), 4s);
  ASSERT_EQ(kinds(outcome.events), Kinds{Kind::granted});
  EXPECT_EQ(outcome.events[0].player, 1U);
  const View view = game.view();
  EXPECT_EQ(view.time_left, 36s);
  EXPECT_EQ(view.next_deadline, 40s);
  EXPECT_EQ(view.players[0].lives_left, 1);
  EXPECT_EQ(view.players[1].lives_left, 2);
  EXPECT_EQ(view.players[1].turns_left, 7);
  EXPECT_EQ(view.turns, 0);
  EXPECT_EQ(view.player, 0U);
  EXPECT_TRUE(view.assisted);
}

TEST(Grant, OfNothingOrLessOrOfALimitThatIsAbsentIsRefused) {
  Game game = game_of("ABAB", with_help({.lives = 1}));
  const Game before = game;
  for (const Grant grant : {Grant{}, {.lives = -1}, {-1s, 1}, {1s, 1}, {.lives = 1, .turns = 1}}) {
    EXPECT_EQ(code(game.apply(Action::grant(grant))), ErrorCode::bad_help);
  }
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}).by(1))), ErrorCode::out_of_turn);
  EXPECT_EQ(game, before);
}

TEST(Grant, Saturates) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  Game game =
      game_of("ABAB", with_help({.time_limit = TimeLimit::fixed(1s), .lives = 1, .turn_limit = 1}));
  play(game, {Action::grant({Duration::max(), most, most})});
  EXPECT_EQ(game.view().time_left, Duration::max());
  EXPECT_EQ(game.view().players[0].lives_left, most);
  EXPECT_EQ(game.view().players[0].turns_left, most);
}

TEST(Grant, ReopensAGameThatRanOutOfTimeWithoutCountingTheWait) {
  Game game = game_of("ABAB", with_help({.time_limit = TimeLimit::fixed(10s), .lives = 3}));
  play(game, {pick(0)});
  game.advance(50s);
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}), 55s)), ErrorCode::game_over);
  EXPECT_EQ(kinds(game.apply(Action::grant({.time = 5s}), 60s).events),
            (Kinds{Kind::granted, Kind::reopened}));
  EXPECT_EQ(game.view().ending, std::nullopt);
  EXPECT_EQ(game.view().time_used, 10s);
  EXPECT_EQ(game.next_deadline(), 65s);
  EXPECT_EQ(code(game.board()), ErrorCode::board_hidden);
  play(game, {pick(0), pick(2), pick(1), pick(3)}, 61s);
  EXPECT_EQ(game.view().time_used, 11s);
  EXPECT_EQ(code(game.apply(Action::grant({.time = 5s}))), ErrorCode::game_over);
}

TEST(Grant, WithNoTimeOfItsOwnLeavesTheClocksWaitingForTheNextMove) {
  for (const bool by_time : {true, false}) {
    const Rules rules = with_help({.time_limit = TimeLimit::fixed(10s), .lives = 1});
    Record lost = *Record::start(*Board::deal(2, 2, Seed{1}), rules);
    if (!by_time) lost.apply(Action::pass(), 4s);
    lost.advance(45s);
    for (Record record : {lost, *Record::load(*lost.save())}) {
      play(record, {Action::grant({.time = 30s, .lives = 1})});
      EXPECT_EQ(record.game().next_deadline(), std::nullopt);
      EXPECT_TRUE(record.game().can_apply(Action::restart_clock()));
      play(record, {pick(0)}, 46s);
      record.advance(47s);
      EXPECT_EQ(record.game().view().time_left, by_time ? 29s : 35s);
      EXPECT_EQ(*Record::load(*record.save()), record);
    }
  }
}

TEST(Grant, OfLivesOrTurnsMustNameOneOfSeveralPlayers) {
  Game game =
      game_of("ABAB", with_help({.players = 2, .time_limit = TimeLimit::fixed(9s), .lives = 1}));
  play(game, {Action::pass(), Action::grant({.time = 1s})});
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}))), ErrorCode::bad_help);
}

TEST(Grant, ThatRelease13SavedWithNoNameAndNoTimeReplaysAsItDid) {
  const Record record = *Record::load(project_file("tests/data/unnamed-grant-v4.txt"));
  const View view = record.game().view();
  EXPECT_EQ(view.players[0].lives_left, 0);
  EXPECT_EQ(view.players[1].lives_left, 3);
  EXPECT_EQ(view.time_left, 25s);
}

TEST(Close, OpensTheBoardOfALossThatAGrantCouldHaveUndone) {
  Game game = game_of("ABAB", with_help({.lives = 1}));
  EXPECT_EQ(code(game.apply(Action::close())), ErrorCode::bad_help);
  play(game, {pick(0), pick(1)});
  EXPECT_EQ(code(game.board()), ErrorCode::board_hidden);
  EXPECT_EQ(kinds(game.apply(Action::close()).events), Kinds{Kind::closed});
  EXPECT_EQ(*game.board(), board_of("ABAB"));
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}))), ErrorCode::game_over);
}

TEST(Grant, GoesOnWithTheRightPlayerWhenTimeRanOutInAReveal) {
  for (const int second : {1, 2}) {  // a miss, and a match
    Game game = game_of("ABAB", with_help({.players = 2,
                                           .time_limit = TimeLimit::fixed(1s),
                                           .match_reveal = Reveal::timed(2s),
                                           .miss_reveal = Reveal::timed(2s)}));
    play(game, {pick(0), pick(second)});
    play(game, {Action::grant({.time = 5s})}, 9s);
    EXPECT_EQ(game.view().player, second == 1 ? 1U : 0U);
  }
}

TEST(Grant, BringsBackThePlayerNamedAndLeavesEveryPairWithItsFinder) {
  Game game = game_of("AABCBC", with_help({.players = 2, .lives = 1}));
  play(game, {pick(0), pick(1), pick(2), pick(3), pick(2), pick(3)});
  ASSERT_EQ(game.view().ending, Ending::out_of_lives);
  EXPECT_EQ(kinds(game.apply(Action::grant({.lives = 1}).by(0)).events),
            (Kinds{Kind::granted, Kind::reopened, Kind::turn_changed}));
  EXPECT_EQ(game.view().player, 0U);
  play(game, {Action::grant({.lives = 1}).by(1), pick(2), pick(3)});
  EXPECT_EQ(game.view().player, 1U);
  EXPECT_EQ(game.view().players[0].matches, 1);
}

TEST(Grant, MustGiveAllThatIsLacking) {
  Game game = game_of("ABAB", with_help({.lives = 1, .turn_limit = 1}));
  play(game, {Action::pass()});
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}))), ErrorCode::game_over);
  play(game, {Action::grant({.lives = 1, .turns = 1}), Action::resign()});
  EXPECT_EQ(code(game.apply(Action::grant({.lives = 1}))), ErrorCode::game_over);
}

TEST(Glimpse, ShowsTheCardsNamedAndStopsBothClocks) {
  Game game = game_of("ABAB", with_help({.time_limit = TimeLimit::fixed(10s), .turn_time = 5s}));
  const Action some = Action::glimpse(Reveal::timed(20s), {Slot{3}, Slot{0}});
  EXPECT_EQ(game.apply(some, 1s).events, (Events{{Kind::glimpse_began, 0, 1s},
                                                 {Kind::glimpsed, 0, 1s, {{Slot{0}, Face{0}}}},
                                                 {Kind::glimpsed, 0, 1s, {{Slot{3}, Face{1}}}}}));
  EXPECT_TRUE(game.view().glimpsing && game.view().assisted);
  EXPECT_EQ(game.view().cards[3].face, Face{1});
  EXPECT_EQ(game.view().cards[1].face, std::nullopt);
  EXPECT_EQ(code(game.apply(pick(1), 2s)), ErrorCode::reveal_showing);
  EXPECT_EQ(kinds(game.advance(21s)), Kinds{Kind::glimpse_ended});
  EXPECT_EQ(game.view().cards[3].face, std::nullopt);
  EXPECT_EQ(game.view().time_left, 9s);
  EXPECT_EQ(game.view().turn_time_left, 4s);
  EXPECT_EQ(game.view().turns, 0);
}

TEST(Glimpse, NeedsALengthAndFaceDownCardsBetweenTurns) {
  Game game = game_of("AABCBC", helped);
  play(game, {pick(0), pick(1)});
  const Reveal held = Reveal::until_put_away();
  EXPECT_EQ(code(game.apply(Action::glimpse(Reveal{}))), ErrorCode::bad_help);
  EXPECT_EQ(code(game.apply(Action::glimpse(Reveal::timed(0s)))), ErrorCode::bad_help);
  EXPECT_EQ(code(game.apply(Action::glimpse(held, std::vector<Slot>{}))), ErrorCode::bad_help);
  EXPECT_EQ(code(game.apply(Action::glimpse(held, {Slot{0}}))), ErrorCode::already_matched);
  EXPECT_EQ(code(game.apply(Action::glimpse(held, {Slot{6}}))), ErrorCode::off_board);
  play(game, {Action::glimpse(held), Action::put_away(), pick(2)});
  EXPECT_EQ(game.view().cards[0].state, CardView::State::matched);
  EXPECT_EQ(code(game.apply(glimpse())), ErrorCode::bad_help);
}

TEST(Glimpse, TeachesTheHintButMakesNoSlipAndNoLuck) {
  Record record = *Record::start(board_of("ABCDABCD"),
                                 with_help({.lives = 1, .life_lost_on = LifeLostOn::slip}));
  play(record, {glimpse(), Action::put_away()});
  EXPECT_EQ(record.game().hint().size(), 2U);
  play(record, {pick(0), pick(1), pick(2), pick(6)});
  EXPECT_EQ(record.game().view().players[0].lives_left, 1);
  EXPECT_EQ(review(record)[0], (Review{.turns = 2, .par = std::nullopt}));
  EXPECT_TRUE(par_distribution(record).empty());
  EXPECT_EQ(review_picks(record)[0].times_seen, 1);
  EXPECT_EQ(record.resampled(Seed{1}).board().faces(), record.board().faces());
}

TEST(Glimpse, ReachesABot) {
  Record record = *Record::start(*Board::deal(6, 6, Seed{1}), helped);
  play(record, {glimpse()});
  MemoryBot bot(levels::perfect, Seed{1});
  ASSERT_TRUE(autoplay(record, {&bot}));
  EXPECT_EQ(record.game().view().turns, 18);
}

TEST(Glimpse, IsRefusedPastTheLimitOnCardsInPlayAndInALoad) {
  Record record = *Record::start(*Board::deal(16, 32, Seed{1}), helped);
  while (record.apply(glimpse())) play(record, {Action::put_away()});
  EXPECT_EQ(record.moves().size(), max_glimpsed_cards / 512 * 2);
  std::string text = *record.save();
  text.insert(text.rfind("clock"), "at 0 glimpse timed 2 all\n");
  EXPECT_NE(Record::load(text).error().message.find("at most 100,000 cards"), std::string::npos);
}

TEST(Glimpse, StaysUpForTheOthersWhenItsPlayerResigns) {
  Game game = game_of("ABAB", with_help({.players = 3}));
  play(game, {glimpse(), Action::resign()});
  EXPECT_TRUE(game.view().glimpsing);
  EXPECT_EQ(kinds(game.apply(Action::resign()).events),
            (Kinds{Kind::resigned, Kind::glimpse_ended, Kind::ended}));
}

TEST(Events, SayWhenALifeIsLostAndHowLongAStreakIs) {
  Game game = game_of("ABCDABCD", {.lives = 9, .life_lost_on = LifeLostOn::slip, .turn_time = 1s});
  const auto turn = [&game](int first, int second) {
    play(game, {pick(first)});
    return game.apply(pick(second)).events[1];
  };
  EXPECT_FALSE(turn(0, 1).life_lost);
  EXPECT_TRUE(turn(0, 1).life_lost);
  EXPECT_EQ(turn(0, 4).streak, 1);
  EXPECT_EQ(turn(1, 5).streak, 2);
  EXPECT_TRUE(game.apply(Action::pass()).events[0].life_lost);
  EXPECT_TRUE(game.advance(1s)[0].life_lost);
  EXPECT_EQ(turn(2, 6).streak, 1);
  EXPECT_FALSE(game_of("ABAB").apply(Action::pass()).events[0].life_lost);
}

TEST(Help, AVersion4FileOpensWhole) {
  const std::string text = project_file("tests/data/record-v4.txt");  // never to change
  const Record record = *Record::load(text);
  EXPECT_EQ(record.board().grid().to_text(), "###\n#.#\n###");
  EXPECT_EQ(record.moves()[2].action, Action::restart_clock().by(0));
  EXPECT_EQ(record.moves()[3].action, Action::glimpse(Reveal::timed(2s), {Slot{2}, Slot{3}}));
  EXPECT_EQ(record.moves()[9].action, Action::grant({.time = 30s, .lives = 2}).by(0));
  EXPECT_EQ(record.game().view().groups_found, 2U);
  EXPECT_EQ(*record.save(), text);
}

}  // namespace
}  // namespace test
