#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace test {
namespace {

class Examples : public testing::Test, protected Sandbox {
 protected:
  std::string output_of(const std::string& example, const std::string& input = {}) {
    const Finished program = run("example-" + example, input);
    EXPECT_EQ(program.status, 0) << program.err;
    return program.out;
  }
};

TEST_F(Examples, TheReadmesGameIsPlayedToTheEnd) {
  const std::string out = output_of("whole_game");
  EXPECT_HAS(out, "(1) (1) (2)\n(0) (0) (2)\n");
  EXPECT_HAS(out, "Won in 6 turns.\n");
}

TEST_F(Examples, TheEventLoopHidesAMissOnTimeDespiteADoubleClickAndAPause) {
  EXPECT_EQ(output_of("event_loop"),
            "A..... 59 s left\nAC.... 58 s left\n...... 57 s left\n...... 0 s left, time is up\n");
}

TEST_F(Examples, TheHostRefusesAMoveOutOfTurn) {
  EXPECT_EQ(output_of("host"),
            "Seat 1: It is another player's turn.\nSeat 0: accepted\nSeat 0: accepted\n"
            "Seat 1: accepted\nSeat 0: accepted\nSeat 1 wins\n");
}

TEST_F(Examples, TheClassroomGameCanBeWon) {
  const std::string out = output_of(
      "classroom 42",
      replaced("11 x 11 12  11 41 12 42 13 22 14 24 21 23 31 33 32 44 34 43 ", " ", "\n"));
  EXPECT_HAS(out, "That is not a position");
  EXPECT_HAS(out, "1 | 6 1 * *\n2 | * * * *\n3 | * * * *\n4 | * * * *\nNo match.");
  EXPECT_HAS(out, "You found every pair in 9 turns.\n");
}

TEST_F(Examples, TheCoachHintsAndNamesTheCardThatWasOverlooked) {
  EXPECT_EQ(output_of("coaching"), "Hint: dog\nHint: chien\nYou had seen chat\n");
}

TEST_F(Examples, TheDrillBringsBackTheSumThatWentWrong) {
  EXPECT_HAS(output_of("drill"),
             "2: 1 to practise\n  7 x 12 = 84\nRound 3: 1 to practise\n  7 x 12 = 84\n");
}

TEST_F(Examples, TheLadderLearnsItsPlayerAndGoesOnAfterALoss) {
  const std::string out = output_of("ladder");
  EXPECT_HAS(out, "for a half-life of 6\n  Lost, and given 2 more lives\nLevel 2: 8 cards");
  EXPECT_HAS(out, "Level 5: 24 cards and 23 lives, for a half-life of 4.547\n");
}

TEST_F(Examples, TheRestPrintWhatTheManualSays) {
  EXPECT_HAS(output_of("dealing"), "is first on both: yes\n6\n1\n7\n");
  EXPECT_HAS(output_of("own_scoring"), "1. player 1: -20\n2. player 0: 5\n");
  EXPECT_EQ(output_of("own_bot"), "9 pairs to 1\n");
  const std::string saving = output_of("saving");
  EXPECT_HAS(saving, "Resumed at 5 s. 5 turns against a par of 4.33333.");
  EXPECT_HAS(project_file("docs/records.md"), saving.substr(0, saving.find("Resumed")));
}

TEST_F(Examples, TheSimulationComesCloseToTheExpectedMean) {
  const std::string out = output_of("simulate 5000");
  EXPECT_HAS(out, "12 turns");
  EXPECT_NEAR(std::stod(out.substr(out.find("Mean ") + 5)), 12.393, 0.04);
}

TEST_F(Examples, EveryCodeBlockOfTheManualComesFromOne) {
  // Indentation aside, since a block may come from inside a function.
  const std::string examples = run("cat \"$SOURCE\"/docs/examples/*.cpp | sed 's/^ *//'").out;
  const std::string pages = run("cd \"$SOURCE\"; cat README.md docs/*.md | sed 's/^ *//'").out;
  const std::string opening = "```cpp\n";
  EXPECT_GT(count(pages, opening), 5U);
  for (std::size_t at = 0; (at = pages.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    const std::string block = pages.substr(at, pages.find("```", at) - at);
    EXPECT_EQ(count(examples, block), 1U) << block;
  }
}

}  // namespace
}  // namespace test
