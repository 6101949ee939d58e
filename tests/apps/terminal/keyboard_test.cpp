#include "../games.hpp"
#include "terminal.hpp"

namespace test {
namespace {

using Keyboard = App;

TEST_F(Keyboard, DuringAMissAnEntryIsDroppedABareEnterGoesOnAndQLeaves) {
  Terminal terminal(*this, slots + " --reveal-seconds 200");
  terminal.await("Enter first slot");
  terminal.answer("1 3\r\r", "No Match");
  terminal.await_tick();  // Two ticks are a second, which is time enough for a look.
  terminal.await_tick();
  terminal.answer("5 6\r", "was dropped");
  EXPECT_HAS(terminal.screen(), "No Match");
  terminal.answer("\r", "Enter first slot to view:\n");
  terminal.answer("16\r", "(16)");
  terminal.answer("\x1b", "Enter first slot");
  terminal.answer("1 3\r", "No Match");
  terminal.type("q\r");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_HAS(terminal.screen(), "0 of the 8 pairs found in 2 turns");
}

TEST_F(Keyboard, InputFromAPipeIsNeverDropped) {
  write("moves", "1 3\n" + slots_win);
  Terminal terminal(*this, "cat moves | " + slots + " --reveal-seconds 0.02");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_HAS(terminal.screen(), "with 9 turns");
}

TEST_F(Keyboard, AnyKeyIsOneKeyAndLeavesNothingBehind) {
  Terminal terminal(*this, coords);
  terminal.await("first card:");
  for (const char* key : {"\x1b[A", "\x1bOB", "\x1b[1;5C", "\x1b[15~", "\x1b[[A", "\x1b", "\x1bq",
                          "é", "\r\n", " ", "\xff"}) {
    terminal.answer("0 0 0 1\r\n", "press any key");
    terminal.answer(key, "first card:\n");
  }
  terminal.answer("0 0 0 1\r", "press any key");
  terminal.answer("(", "first card: (\n");
  terminal.answer("0, 0) (0, 1)\r", "press any key");
  terminal.answer("1", "first card: 1\n");
  terminal.answer(" 0 0 0\r", "Match found!");
  terminal.type("Q");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_HAS(terminal.screen(), "1 of the 2 pairs found in 14 turns");
}

TEST_F(Keyboard, EditsALineAndEndsAtCtrlD) {
  Terminal terminal(*this, "match-coords --plain");
  terminal.await("full name:");
  terminal.answer("wrong\x15Zo\x1b[A\x04名\x7fë\r", "full name: Zoë\n");
  terminal.answer(std::string(4100, '1') + "\r", "too long");
  terminal.type("\x04");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_EQ(read("match-results.txt"), "Zoë: Don't give up\n");
}

TEST_F(Keyboard, ShowsEditsInTheMiddleOfAnEntryOnTheScreenAndInTheLog) {
  for (const char* option : {"", " --plain"}) {
    Terminal terminal(*this, slots + " --picking one-at-a-time" + option);
    terminal.await("Enter first slot");
    terminal.answer("2\x1b[D1", "view: 12\n");
    terminal.answer("\x1b[H\x1b[3~", "view: 2\n");
    terminal.answer("\x1b[F 77\x17", "view: 2\n");
    terminal.answer("\r", "Enter second slot");
    EXPECT_HAS(terminal.screen(), *option == '\0' ? "(A)" : "Slot 2 is A.");
  }
}

TEST_F(Keyboard, ErasingANameOfAnyScriptLeavesJustThePrompt) {
  Terminal terminal(*this, "match-coords");
  terminal.await("full name:");
  for (const std::string name : {"น้ำใจ", "مُحَمَّد", "שָׁלוֹם", "✅✅", "❤️", "名前"}) {
    terminal.answer("<" + name + ">", ">");
    for (int key = 0; key < 12; ++key) {
      terminal.answer("\x7f#", "#\n");  // so that each erasure is drawn by itself
      terminal.type("\x7f");
      terminal.await([&] { return !terminal.shows("#"); });
    }
    terminal.answer("x", "\nPlease enter your full name: x\n");
    terminal.answer("\x7f", "\nPlease enter your full name:\n");
  }
}

TEST_F(Keyboard, DigitsWaitsForAKeyUnlessToldNotTo) {
  Terminal waits(*this, digits);
  waits.await("first coordinates");
  waits.answer("q\r", "Press any key to continue . . .");
  waits.type("x");
  EXPECT_EQ(waits.await_exit(), 0);

  Terminal leaves(*this, digits + " --no-pause");
  leaves.await("first coordinates");
  leaves.type(digits_win);
  EXPECT_EQ(leaves.await_exit(), 0);
  EXPECT_HAS(leaves.screen(), "You matched all the pairs");
  EXPECT_LACKS(leaves.screen(), "Press any key");
}

}  // namespace
}  // namespace test
