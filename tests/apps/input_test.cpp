// What all three games do with whatever comes in.
#include <random>

#include "games.hpp"

namespace test {
namespace {

#if defined(__SANITIZE_ADDRESS__)
#define MATCH_SANITIZED 1
#elif defined(__has_feature)
#define MATCH_SANITIZED __has_feature(address_sanitizer)
#else
#define MATCH_SANITIZED 0
#endif

using Input = App;

TEST_F(Input, QuittingOrEndingAtAnyPromptLeavesAndShowsNoCard) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> games{
      {"match-slots --seed 42", {"", "4\n", "4\n", "1\n", "2\n"}},
      {"match-coords --seed 42", {"Ann\n", "0 0\n", "0 1\n", "\n"}},
      {"match-digits --seed 42", {"", "1,1\n", "1,2\n"}}};
  for (const auto& [command, lines] : games) {
    std::string input;
    for (const std::string& line : lines) {
      input += line;
      const Finished ended = run(command + without_times + "; exit ${PIPESTATUS[0]}", input);
      EXPECT_EQ(ended.status, 0);
      for (const char* quit : {"q\n", " QuIt \n", "Ｑ"}) {
        EXPECT_EQ(run(command + without_times, input + quit + std::string("\n1\n1\n")).out,
                  ended.out);
      }
      const std::string ending =
          ended.out.substr(std::min(ended.out.rfind("You left"), ended.out.size()));
      EXPECT_LACKS(ending, "  F");  // the first card of match-slots
      EXPECT_LACKS(ending, "| 6");  // and of match-coords
    }
  }
}

TEST_F(Input, EveryFormOfAMoveFileGivesTheSameGame) {
  for (const auto& [command, moves] :
       {std::pair(slots, slots_win), {coords, coords_win}, {digits, digits_win}}) {
    const std::string clean = run(command + without_times, moves).out;

    EXPECT_HAS(clean, "Par,");
    for (const std::string& form :
         {replaced(moves, "\n", "\r\n"), replaced(moves, "\n", "\r"), "\xef\xbb\xbf" + moves,
          moves.substr(0, moves.size() - 1), replaced(moves, " ", "\t"),
          replaced(moves, " ", "\u00a0"), replaced(moves, " ", "， "), replaced(moves, " ", " 00"),
          replaced(moves, "1", "１"), replaced(moves, "\n", "  \n")}) {
      EXPECT_EQ(run(command + without_times, form).out, clean) << form;
    }
  }
}

TEST_F(Input, AMoveFileInUtf16GivesTheSameGame) {
  const std::string moves = "Zoë 𝄞 名\n" + coords_win;
  const std::string game = "match-coords --board '1 2/1 2'";
  const std::string clean = run(game, moves).out;
  EXPECT_HAS(clean, "Zoë 𝄞 名 won in 2 turns");
  for (const std::string encoding : {"UTF-16LE", "UTF-16BE"}) {
    for (const std::string mark : {"\xef\xbb\xbf", ""}) {
      const std::string form = mark + replaced(moves, "\n", "\r\n");
      EXPECT_EQ(run("iconv -f UTF-8 -t " + encoding + " | " + game, form).out, clean);
    }
  }
}

TEST_F(Input, HelpCostsNoTurnAndKeepsTheFirstPick) {
  for (const auto& [command, moves] :
       {std::pair<std::string, std::string>(slots, "1\n?\nHelp\n2\n"),
        {coords, "0 0\n?\nhelp\n1 0\n"},
        {digits, "1,1\n?\nhelp\n1,2\n"}}) {
    const std::string out = run(command, moves).out;
    EXPECT_EQ(count(out, "Leaves the game"), 2U);
    EXPECT_HAS(out, "pairs found in 1 turn.");
    EXPECT_HAS(out, "You left with 1 of");
  }
}

TEST_F(Input, ALineOver4096BytesIsOneBadEntry) {
  const std::string longest = "1 2" + std::string(4093, ' ');
  EXPECT_HAS(run(slots, longest + "\r\n").out, "Match\a");
  const Finished game = run(slots, longest + " \n" + std::string(100'000, ' ') + "1 2\n");
  EXPECT_EQ(count(game.out, "too long"), 2U);
  EXPECT_EQ(count(game.out, "Enter first slot"), 3U);
}

TEST_F(Input, AHundredMegabytesOfGarbageFitInLittleMemoryAndCostNoTurn) {
  std::mt19937 random(1);
  std::string garbage;
  while (garbage.size() < 1'000'000) {
    const auto byte = static_cast<char>(random());
    garbage += byte == '\n' || byte == '\r' ? std::string{'!', byte, '!'} : std::string(1, byte);
  }
  write("lines", "!" + garbage + "!");
  // A sanitizer needs far more memory than the limit, and much more time.
  const std::string source = MATCH_SANITIZED ? "cat lines" : "cat $(yes lines | head -n 100)";
  const std::string limit = MATCH_SANITIZED ? "" : "ulimit -d 8192; ";
  const std::string ending = " | tail -n 5" + without_times;
  for (const auto& [command, moves] :
       {std::pair(slots, slots_win), {coords, coords_win}, {digits, digits_win}}) {
    for (const char* filter : {"", " | tr -d '\\r\\n'"}) {
      EXPECT_EQ(
          run("{ " + source + filter + "; echo; cat; } | (" + limit + command + ")" + ending, moves)
              .out,
          run(command + ending, moves).out);
    }
  }
}

}  // namespace
}  // namespace test
