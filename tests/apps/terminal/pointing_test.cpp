#include "../games.hpp"
#include "terminal.hpp"

namespace test {
namespace {

using Pointing = App;

/// Clicks each pair's slots, which are neighbours on the test boards.
void win_by_mouse(Terminal& terminal, int cards) {
  for (int slot = 1; slot <= cards; ++slot) {
    terminal.await([&] {
      return terminal.shows("Pairs found: " + std::to_string((slot - 1) / 2)) &&
             terminal.shows(slot % 2 == 1 ? "first slot" : "second slot");
    });
    terminal.click(" " + std::to_string(slot), 2);  // the lower numbers are all face up
  }
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_HAS(terminal.screen(), "All matched");
  EXPECT_TRUE(terminal.restored());
}

TEST_F(Pointing, TheMouseAloneWinsOnBoxedCardsOfAnySize) {
  for (const auto& [columns, rows] : {std::pair(80, 24), {200, 60}}) {
    Terminal terminal(*this, "LC_ALL=C.UTF-8 " + slots + " --reveal-seconds 0", columns, rows);
    win_by_mouse(terminal, 16);
  }
}

TEST_F(Pointing, TheMouseAloneWinsOnAFoldedBoard) {
  Terminal terminal(
      *this, "match-slots --reveal-seconds 0 --board 'A A B B C C D D E E F F G G H H'", 48, 24);
  terminal.await("   7   8\n   9  10");
  win_by_mouse(terminal, 16);
}

TEST_F(Pointing, TheArrowsAloneWinAtTheStarGrid) {
  Terminal terminal(*this, coords + " --picking one-at-a-time");
  terminal.await("first card:");
  terminal.answer("\x1b[B", "0 | [*]  *  |");
  terminal.answer("\r\x1b[B", "0 | (1)  *  |\n1 | [*]  *  |");
  terminal.answer("\r", "Match found!");
  terminal.type("\x1b[C\r\x1b[A\r");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_EQ(read("match-results.txt"), "Ann won in 2 turns\n");
}

TEST_F(Pointing, TheMouseIsLeftToTheTerminalOnRequestAndInALog) {
  for (const char* option : {" --no-mouse", " --plain"}) {
    Terminal terminal(*this, coords + option);
    terminal.await("first card:");
    EXPECT_LACKS(terminal.output(), "?1000");
  }
  Terminal terminal(*this, "exec " + coords);
  terminal.await([&] { return terminal.reports_mouse(); });
  terminal.resize(20, 24);
  terminal.await("does not");
  EXPECT_FALSE(terminal.reports_mouse());
}

TEST_F(Pointing, EachTurnIsOnDiskBeforeTheNextPrompt) {
  Terminal terminal(*this, coords + " --save game");
  terminal.await("first card:");
  for (std::size_t turn = 1; turn <= 12; ++turn) {
    terminal.answer("0 0 0 1\r", "press any key");
    EXPECT_EQ(count(read("game"), " pick "), turn);
    terminal.answer(" ", "first card:");
  }
}

TEST_F(Pointing, TheMouseAloneWinsAroundHoles) {
  Terminal terminal(
      *this,
      "match-slots --reveal-seconds 0 --board 'A A B B C/C . . . D/D . . . E/E . . . F/F G G H H'");
  win_by_mouse(terminal, 16);
}

}  // namespace
}  // namespace test
