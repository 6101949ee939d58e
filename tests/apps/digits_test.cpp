#include "games.hpp"

namespace test {
namespace {

using Digits = App;

TEST_F(Digits, PlaysARecordedWinWithAPeekAndEveryKindOfBadEntry) {
  expect_recorded_game("match-digits --seed 42", "digits-win");
}

TEST_F(Digits, ReportsAnAttemptExactly) {
  EXPECT_HAS(run(digits, "1,1 1,2\n2,3 2,4\n1,3 2,1\n1,3 2,2\n2,1\n3,1\n").out,
             "Digit located at 2,1 is: 3\nDigit located at 3,1 is: 5\nDigits DO NOT MATCH\n"
             "So far you have matched digits:\n1\n4\n"
             "So far you have not matched digits:\n2\n3\n5\n6\n7\n8\n"
             "Number of match attempts you have made: 5\n"
             "Success percentage so far (number of matches / number of attempts): "
             "40% (2 matches / 5 attempts)\n");
}

TEST_F(Digits, GoesBackToTheFirstPromptAfterARefusal) {
  for (const char* entries : {"1,1\n1,1\n", "1,1\nx\n", "1,1\n9,9\n", "9,9\n1,1\n",
                              "9,9\n9,9 9,9\n", "9,9\n1,1 1,2\n", "1,1\n2,1 2,2\n"}) {
    const Finished game = run(digits, entries);
    EXPECT_EQ(count(game.out, "Enter the first coordinates"), 2U) << entries;
    EXPECT_EQ(count(game.out, "Enter the second coordinates"), 1U) << entries;
    EXPECT_LACKS(game.out, "Digit located");
    EXPECT_LACKS(game.out, "1 1 2 2");
  }
}

TEST_F(Digits, NotesAPeekOnlyIfThereWasOne) {
  const std::string win = "You matched all the pairs in 8 guesses.\n";
  EXPECT_HAS(run(digits, digits_win).out, win + "Par,");
  EXPECT_HAS(run(digits, "99\n(9, 9)\n" + digits_win).out, win + "The grid was revealed");
}

}  // namespace
}  // namespace test
