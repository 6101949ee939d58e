// What a host relies on: its one call for clients, and that hidden cards stay hidden.
#include "support/games.hpp"

namespace test {
namespace {

TEST(Host, MakesAnActionAsItsSenderWhateverNameItBears) {
  Record record = *Record::start(board_of("ABAB"), {.players = 3});
  EXPECT_EQ(code(record.apply_from(1, pick(0).by(0))), ErrorCode::out_of_turn);
  EXPECT_EQ(code(record.apply_from(3, Action::resign())), ErrorCode::out_of_turn);
  ASSERT_TRUE(record.apply_from(2, Action::resign().by(0)));
  EXPECT_EQ(record.moves(), std::vector<Move>{{Action::resign().by(2)}});
}

TEST(Host, KeepsHelpFromItsClients) {
  Game game = game_of("ABAB", {.lives = 1, .help_allowed = true});
  for (const Action& help :
       {Action::grant({.lives = 1}), Action::glimpse(Reveal::timed(1s)), Action::close()}) {
    EXPECT_EQ(code(game.apply_from(0, help)), ErrorCode::help_forbidden);
  }
}

TEST(Host, LetsAClientPutAwayOnlyWhatIsNotTimed) {
  Game game = game_of("ABCABC", {.match_reveal = Reveal::until_put_away(),
                                 .miss_reveal = Reveal::timed(1s),
                                 .preview = Reveal::timed(1s)});
  EXPECT_EQ(code(game.apply_from(0, Action::put_away())), ErrorCode::reveal_showing);
  play(game, {pick(0), pick(1)}, 1s);
  EXPECT_EQ(code(game.apply_from(0, Action::put_away())), ErrorCode::reveal_showing);
  play(game, {pick(0), pick(3)}, 2s);
  EXPECT_TRUE(game.apply_from(0, Action::put_away()));
}

TEST(Peek, EndsWhenTheTurnMovesOn) {
  const Rules rules{
      .players = 2, .peek_allowed = true, .miss_reveal = Reveal::timed(1s), .turn_time = 1s};
  for (const std::vector<Action>& before : {std::vector<Action>{}, {pick(0), pick(1)}}) {
    Game game = game_of("ABAB", rules);
    play(game, before);
    play(game, {Action::peek()});
    EXPECT_TRUE(game.board());
    game.advance(1s);
    EXPECT_EQ(code(game.board()), ErrorCode::board_hidden);
  }
}

TEST(Peek, GivesNoCardToTheReviewUntilTheGameIsOver) {
  Record record = *Record::start(board_of("ABCDABCD"), {.peek_allowed = true});
  play(record, {Action::peek(), pick(0), pick(1)});
  EXPECT_TRUE(review_turns(record)[0].slip && review_turns(record)[0].overlooked.empty());
  play(record, {Action::resign()});
  EXPECT_EQ(review_turns(record)[0].overlooked, (Cards{{Slot{4}, Face{0}}}));
}

}  // namespace
}  // namespace test
