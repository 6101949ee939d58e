#include "../games.hpp"
#include "terminal.hpp"

namespace test {
namespace {

using Screen = App;

TEST_F(Screen, PlayLeavesOnlyItsEndingBesideWhatWasThere) {
  Terminal terminal(*this, "echo earlier; " + coords);
  terminal.await("first card:");
  EXPECT_TRUE(terminal.on_alternate_screen());
  terminal.answer("0 0 0 1\r", "0 | (1) (2) |");
  terminal.answer("0 0 1 0\r", "Match found!");
  terminal.type("0 1 1 1\r");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_TRUE(terminal.restored());
  EXPECT_TRUE(terminal.screen().starts_with("earlier\n"));
  EXPECT_HAS(terminal.screen(), "0 | 1 2 |\n1 | 1 2 |\n   =====\nMatch found!\nAnn won in 3 turns");
  EXPECT_HAS(terminal.screen(), "--board");
  EXPECT_LACKS(terminal.screen(), "No match");
  EXPECT_LACKS(terminal.output(), "[2J");
  EXPECT_LACKS(terminal.output(), "[3J");
}

TEST_F(Screen, MarksTheTurnWithoutColourAndKeepsTheDirectionsUntilItIsPlayed) {
  Terminal terminal(*this, "NO_COLOR=1 " + slots + " --reveal-seconds 200", 80, 15);
  terminal.await("You will have 4");
  terminal.answer("2\r", "   1  (2)  3   4");
  EXPECT_HAS(terminal.screen(), "Each slot hides");
  EXPECT_HAS(terminal.screen(), "Both cards show after the second");
  terminal.answer("1\r", "\n  (A) (A)  3   4");
  terminal.answer("3", "Enter first slot to view: 3");
  EXPECT_HAS(terminal.screen(), "\n   A   A   3   4");
  EXPECT_HAS(terminal.screen(), "Pairs found: 1 of 8    Turns: 1");
  EXPECT_LACKS(terminal.screen(), "Each slot hides");
  EXPECT_EQ(count(terminal.output(), "\a"), 1U);
  EXPECT_LACKS(terminal.output(), "\x1b[m");
}

TEST_F(Screen, TheCountdownTicksPastAHalfTypedEntry) {
  Terminal terminal(*this, "exec " + slots + " --seconds-per-pair 60");
  terminal.await("Enter first slot");
  terminal.answer("1", "view: 1");
  const std::size_t written = terminal.output().size();
  const long sleeps = terminal.sleeps();
  terminal.await_tick();
  terminal.await_tick();
  EXPECT_LT(terminal.sleeps() - sleeps, 10) << "an idle game wakes only to tick";
  EXPECT_LACKS(terminal.output().substr(written), "Enter");
  terminal.answer("2", "view: 12");
}

TEST_F(Screen, TheCountdownRunsOutByItself) {
  Terminal terminal(*this, slots + " --seconds-per-pair 0.02");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_HAS(terminal.screen(), "\nTime has expired\n");
  EXPECT_HAS(terminal.screen(), "   G   G   H   H");
}

TEST_F(Screen, EveryLegalSlotsBoardFits80By24) {
  for (int rows = 1; rows <= 64; ++rows) {
    for (int columns = 1; rows * columns <= 64; ++columns) {
      if (rows * columns < 16 || rows * columns % 2 != 0) continue;
      // Eight players and a clock leave the least room.
      Terminal terminal(*this, "exec match-slots --players 8 --seconds-per-pair 9 --rows " +
                                   std::to_string(rows) + " --cols " + std::to_string(columns));
      terminal.await([&] { return terminal.shows("Enter first") && terminal.shows("? is help"); });
      ASSERT_TRUE(terminal.on_alternate_screen()) << rows << " x " << columns;
      const std::string screen = terminal.screen();
      const std::size_t top = screen.find('\n', screen.find("Player 8"));
      const std::string board =
          replaced(screen.substr(top, screen.find("Player 1's") - top), "\n", " ");
      for (int slot = 1; slot <= rows * columns; ++slot) {
        ASSERT_EQ(count(board, " " + std::to_string(slot) + " "), 1U) << screen;
      }
    }
  }
}

TEST_F(Screen, AResizeRedrawsAndATinyWindowGetsTheLogAndTheReason) {
  Terminal terminal(*this, "exec match-slots --rows 1 --cols 16 --seed 42");
  terminal.await("Enter first slot");
  terminal.answer("1", "view: 1");
  terminal.resize(40, 24);
  terminal.await("   7   8\n   9  10");
  terminal.resize(25, 24);
  terminal.await("The board does not fit");
  terminal.answer("\r2\r", "Slot 2 is A.");
  EXPECT_FALSE(terminal.on_alternate_screen());
  terminal.resize(80, 24);
  terminal.await([&] { return terminal.on_alternate_screen() && terminal.shows("  8   9  10"); });
}

TEST_F(Screen, TheLargestCoordsBoardFits80By24AndNoLess) {
  const std::string command = "match-coords --name A --rows 16 --cols 16";
  Terminal fits(*this, command);
  fits.await(
      [&] { return fits.on_alternate_screen() && fits.shows("Find all the matching pairs"); });
  Terminal short_one(*this, command, 80, 20);
  short_one.await("first card:");
  EXPECT_HAS(short_one.output(), "does not fit this 80 x 20 terminal");
}

TEST_F(Screen, SlotsDrawsBoxedCardsToTheWindowsSizeInUnicodeOrAscii) {
  Terminal ascii(*this, slots);
  ascii.await("|  16  |");
  EXPECT_HAS(ascii.screen(), "+------+ +------+");
  Terminal large(*this, "LC_ALL=C.UTF-8 " + slots + " --picking one-at-a-time", 160, 50);
  large.await("Enter first slot");
  EXPECT_HAS(large.screen(), "╭──────────────────╮ ╭─");
  large.answer("1 3\r", "(B)");
  EXPECT_HAS(large.output(), "48;5;203m");  // each face's own colour
  EXPECT_HAS(large.output(), "48;5;220m");
}

TEST_F(Screen, CoordsHasItsTitleAboveABoardThatItFoldsIfItIsTooWide) {
  Terminal terminal(*this, "match-coords --name A --rows 2 --cols 16", 44, 24);
  terminal.await("first card:");
  const std::string screen = terminal.screen();
  EXPECT_LT(screen.find("Find all the matching pairs"), screen.find("==="));
  EXPECT_EQ(count(screen, "\n1 |"), 3U);
  EXPECT_EQ(count(screen, "*"), 32U);
}

TEST_F(Screen, WithoutAnAlternateScreenTheEndingStartsOnACleanOne) {
  Terminal terminal(*this, slots);
  terminal.lose_alternate_screen();
  terminal.await("? is help");
  terminal.type("q\r");
  EXPECT_EQ(terminal.await_exit(), 0);
  EXPECT_TRUE(terminal.screen().starts_with("You left with 0 of the 8 pairs found in 0 turns.\n"));
  EXPECT_LACKS(terminal.screen(), "seconds");
}

TEST_F(Screen, PlainAndDumbTerminalsGetNoEscapeCodes) {
  for (const std::string& command : {coords + " --plain", "TERM=dumb " + coords}) {
    Terminal terminal(*this, command);
    terminal.await("first card:");
    terminal.answer(
        "0 9\x7f"
        "0\r0 1\r",
        "The card at 0,1 is 2.");
    EXPECT_HAS(terminal.screen(), "first card: 0 0\n");
    EXPECT_LACKS(terminal.output(), "\x1b");
  }
}

TEST_F(Screen, TheComputersTurnIsShownStepByStep) {
  Terminal terminal(*this, slots + " --computer perfect --reveal-seconds 0.4");
  terminal.await("> Player 1: 0");
  terminal.type("1 3\r");
  // A frame may be gone before it is looked at, so this goes by all that was written.
  const auto written = [&](const char* text) { return terminal.output().find(text); };
  terminal.await([&] { return written("Turns: \x1b[1m2") != std::string::npos; });
  EXPECT_LT(written("> Computer: 0"), written("Turns: \x1b[1m2"));
  EXPECT_LT(terminal.output().find('(', written("Computer's turn.")), written("Turns: \x1b[1m2"));
}

TEST_F(Screen, DigitsBreaksItsLongLineOnlyWhereItMust) {
  for (const auto& [columns, text] :
       {std::pair(80, "attempts):\n100%"), {100, "attempts): 100%"}}) {
    Terminal terminal(*this, digits, columns);
    terminal.await("first coordinates");
    terminal.answer("1,1 1,2\r", text);
    EXPECT_FALSE(terminal.on_alternate_screen());
  }
}

}  // namespace
}  // namespace test
