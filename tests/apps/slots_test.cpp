#include "games.hpp"

namespace test {
namespace {

using Slots = App;

TEST_F(Slots, PlaysARecordedWinWithEveryKindOfBadEntry) {
  expect_recorded_game("match-slots --seed 42", "slots-win");
}

TEST_F(Slots, AsksForTheSizeAgainWithNoOtherMessage) {
  const std::string question =
      "Size requirement: rows x columns must be even and from 16 to 64.\nEnter rows: \n";
  const std::string asked_twice = question + "Enter columns: \n" + question;
  for (const char* size : {"3\n4\n", "7\n3\n", "-4\n-4\n", "four\n4\n", "4\n4 4\n", "33\n2\n"}) {
    EXPECT_TRUE(run("match-slots", size).out.ends_with(asked_twice)) << size;
  }
  EXPECT_TRUE(run("match-slots", "-4 x -4\n").out.ends_with(question + question));
  for (const char* size : {"5\n4\n", "5 4\n", "5x4\n", "5 X 4\n", "\n０5\n\n 4\n"}) {
    EXPECT_HAS(run("match-slots", size).out,
               "\nYou will have 5 minutes and 0 seconds to find the 10 pairs.\n");
  }
}

TEST_F(Slots, RingsTheBellForAMatchUnlessToldNotTo) {
  EXPECT_EQ(count(run(slots, "1 3\n" + slots_win).out, "\a"), 8U);
  EXPECT_EQ(count(run(slots + " --no-bell", slots_win).out, "\a"), 0U);
}

TEST_F(Slots, ShowsAMissInTheLogHoweverShortOrLongTheReveal) {
  for (const char* seconds : {"0", "86400"}) {
    EXPECT_HAS(run(slots + " --reveal-seconds " + seconds, "1 3\n").out, "   A   2   B   4\n");
  }
}

TEST_F(Slots, RunsOutOfTimeWhileIdleAndShowsThePairs) {
  const Finished game =
      run("mkfifo idle; match-slots --rows 8 --cols 8 --seed 0 --seconds-per-pair 0.001 <>idle");
  EXPECT_EQ(game.status, 0);
  EXPECT_HAS(game.out, "You will have 0 minutes and 0.032 seconds to find the 32 pairs.");
  EXPECT_HAS(game.out, "\nTime has expired\n");
  EXPECT_HAS(game.out, "   I   F   M   Q   L   H   \\   [\n");
}

TEST_F(Slots, NamesTheWinnerOrTheTieOfAnUntimedGame) {
  const Finished sweep = run(slots + " --players 3", "1 3\n" + slots_win);
  EXPECT_HAS(sweep.out, "Player 2's turn.");
  EXPECT_HAS(sweep.out,
             "  Player 2: 8 pairs\n  Player 1: 0 pairs\n  Player 3: 0 pairs\nPlayer 2 wins!");
  EXPECT_LACKS(sweep.out, "Time left");
  EXPECT_LACKS(sweep.out, "Par,");
  EXPECT_HAS(run(slots + " --players 2", replaced(slots_win, "9 10", "9 11\n9 10")).out,
             "It is a tie between Player 1 and Player 2.");
  EXPECT_HAS(run(slots + " --players 2 --seconds-per-pair 15").out, "2 minutes and 0 seconds");
}

TEST_F(Slots, ShowsTheScoreButNoWinnerOfAGameThatIsLeft) {
  EXPECT_HAS(run(slots + " --players 2", "1 2\nq\n").out,
             "  Player 1: 1 pair\n  Player 2: 0 pairs\nTo deal");
}

TEST_F(Slots, ShowsEachCardAsItIsPickedOneAtATimeAndResumesMidTurn) {
  const std::string first = run(slots + " --picking one-at-a-time --save game", "3\n").out;
  EXPECT_HAS(first, "Slot 3 is B.\n   1   2   B   4\n");
  const std::string rest = run("match-slots --resume game", "3\n4\n1 1\n1 2\n").out;
  EXPECT_HAS(rest, "Slot 3 is B.\nEnter second slot to view: \nThat card is already picked");
  EXPECT_HAS(rest, "You left with 2 of the 8 pairs found in 2 turns.");
  EXPECT_EQ(run("match-slots --resume game --picking together").status, 2);
}

TEST_F(Slots, HasAMasterWhoStallsRatherThanShowANewCard) {
  const std::string out = run(slots + " --computer master", "1 3\n5 7\n").out;
  EXPECT_EQ(count(out, "Computer's turn."), 2U);
  EXPECT_HAS(out.substr(out.rfind("Computer's turn.")), "Slot 1 is A.\nSlot 3 is B.\n");
}

TEST_F(Slots, SaysHowPerfectPlayFaresAndCreditsAGameWithNoSlip) {
  const std::string flawless = run(slots, slots_win).out;
  EXPECT_HAS(flawless, "fewer turns in 0% of games, and as many in under 1%.");
  EXPECT_HAS(flawless, "A flawless game");
  std::string misses;
  for (int turn = 0; turn < 8; ++turn) misses += "1 3\n";
  const std::string sloppy = run(slots, misses + slots_win).out;
  EXPECT_HAS(sloppy,
             "you took 16.\nPerfect play takes fewer turns in 71% of games, and as many in 29%.");
  EXPECT_LACKS(sloppy, "flawless");
}

TEST_F(Slots, PlaysARecordedGameAgainstTheComputer) {
  expect_recorded_game("match-slots --rows 4 --cols 4 --seed 42 --computer perfect",
                       "slots-computer");
}

TEST_F(Slots, WithSidesTakesASlotFromEachHalfAndResumesSo) {
  const std::string out =
      run("match-slots --rows 4 --cols 4 --seed 42 --sides --save s", "1 2\n1 9\n").out;
  EXPECT_HAS(out, "Pick one of 1 to 8 and one of 9 to 16.");
  EXPECT_HAS(out, "Those are in the same half");
  EXPECT_HAS(out, "1 of the 8 pairs found in 1 turn");
  EXPECT_HAS(out, "--seed 42 --sides\n");
  EXPECT_HAS(run("match-slots --resume s", "2 3\n").out, "Those are in the same half");
  EXPECT_HAS(run(slots + " --sides").err, "Each side must hold each face equally often");
  EXPECT_HAS(run("sed 's/face-up none/face-up all/' s >up; match-slots --resume up").err,
             "has no rule 'face-up all'");
  EXPECT_HAS(run("sed s/match-slots/match-coords/ s >other; match-coords --resume other").err,
             "the board has sides");
}

TEST_F(Slots, ShowsWhatAMatchAndAMissDoToTheClock) {
  const std::string arcade = slots + " --seconds-per-match 5 --seconds-per-miss -200";
  const std::string out = run(arcade + without_times, "1 2\n3 5\n3 5\n").out;
  EXPECT_HAS(out, "A match wins 5 seconds.\nA miss costs 200 seconds.\n");
  EXPECT_HAS(out, "Time left: M:SS +5 s\n");
  EXPECT_HAS(out, "Time left: M:SS -200 s\nTime has expired");
  EXPECT_HAS(run(arcade + " --players 2").err, "give --seconds-per-pair too");
  run(arcade + " --save s");
  EXPECT_HAS(run("match-slots --resume s").out, "A match wins 5 seconds.");
}

}  // namespace
}  // namespace test
