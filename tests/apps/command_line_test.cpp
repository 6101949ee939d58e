#include <match/version.hpp>

#include "games.hpp"

namespace test {
namespace {

using CommandLine = App;
const std::vector<std::string> programs{"match-slots", "match-coords", "match-digits"};

TEST_F(CommandLine, HelpAndVersionGoToStandardOutput) {
  for (const std::string& program : programs) {
    const Finished help = run(program + " --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_HAS(help.out, "Example:");
    EXPECT_EQ(run(program + " --version").out, program + " " + std::string(match::version) + "\n");
    EXPECT_EQ(run(help.out.substr(help.out.rfind(program))).status, 0) << "the example runs";
  }
}

TEST_F(CommandLine, ABadOneIsNamedWithStatus2AndTouchesNothing) {
  std::vector<std::pair<std::string, std::string>> bad{
      {"match-slots --rows 4", "--cols"},
      {"match-slots --rows 3 --cols 4", "--rows 3"},
      {"match-slots --rows -4 --cols -4", "--rows"},
      {"match-slots --board 'A A/B B'", "--board"},
      {"match-slots --seconds-per-pair 0", "--seconds-per-pair"},
      {"match-slots --seconds-per-pair nan", "--seconds-per-pair"},
      {"match-slots --reveal-seconds 86400.1", "--reveal-seconds"},
      {"match-slots --players 9", "--players"},
      {"match-slots --players 8 --computer easy", "--players"},
      {"match-slots --computer genius", "--computer"},
      {"match-slots --picking both", "--picking"},
      {"match-digits --picking together", "--picking"},
      {"match-coords --rows 17 --cols 2", "--rows 17"},
      {"match-coords --output --help", "--output"},
      {"match-coords --name ' '", "--name"},
      {"match-coords --board '1 2/1 3'", "--board"},
      {"match-coords --board '0 0'", "'0' is not a symbol"},
      {"match-coords --board '1 1' --rows 2 --cols 1", "--board"},
      {"match-coords --save x --output ./x", "--save"},
      {"match-digits --rows 4 --cols 4", "--rows"},
      {"match-digits --board '1 1 1 1/3 3 4 4/5 5 6 6/7 7 8 8'", "--board"},
      {digits + " --seed 1", "--seed"},
  };
  for (const std::string& program : programs) {
    for (const char* option : {"--seed=-1", "--seed -1", "--seed 18446744073709551616", "--seed 1x",
                               "--seed", "--seed ''", "--seed 1 --seed 1"}) {
      bad.emplace_back(program + " " + option, "--seed");
    }
    bad.insert(bad.end(), {{program + " --se 5", "'--se'"},
                           {program + " stray", "'stray'"},
                           {program + " -x", "'-x'"},
                           {program + " --plain --plain", "--plain"},
                           {program + " --plain=1", "--plain"},
                           {program + " --save --typo", "--save"},
                           {program + " --save a --resume b", "--resume"},
                           {program + " --color red", "--color"}});
  }
  for (const auto& [command, named] : bad) {
    const Finished game = run(command);
    EXPECT_EQ(game.status, 2) << command;
    EXPECT_EQ(game.out, "") << command;
    EXPECT_HAS(game.err, named);
  }
  EXPECT_EQ(list(), "");
}

TEST_F(CommandLine, EchoedTextIsShortAndCarriesNoEscapeOrLineBreak) {
  for (const char* option : {" --seed ", " --board ", " --color ", " --", " ", " --resume "}) {
    const Finished game = run(std::string("match-slots") + option +
                              R"sh($'\e[2J\n\xc2\x9b\xff'"$(printf 'x%.0s' {1..5000})")sh");
    EXPECT_LT(game.err.size(), 400U);
    EXPECT_EQ(game.err.find_first_of("\x1b\x9b\xff"), std::string::npos) << game.err;
    EXPECT_EQ(count(game.err, "\n"), game.status == 2 ? 2U : 1U) << game.err;
  }
}

TEST_F(CommandLine, TheSeedIsSecretUntilTheEndAndItsCommandDealsTheSameBoard) {
  const Finished first = run("match-digits", "9,9 9,9\n");
  EXPECT_EQ(count(first.out, "--seed"), 1U);
  EXPECT_EQ(run(first.out.substr(first.out.rfind("match-digits")), "9,9 9,9\n").out, first.out);
  EXPECT_NE(run("match-digits", "9,9 9,9\n").out, first.out);
  EXPECT_HAS(run("match-digits --seed 18446744073709551615", "9,9 9,9\n").out,
             "6 7 3 4\n8 3 4 5\n");
}

TEST_F(CommandLine, AGivenBoardIsRepeatedOnlyOnceItIsNoSecret) {
  EXPECT_LACKS(run(slots, "q\n").out, "A A");
  EXPECT_HAS(run(slots, slots_win).out, slots + "\n");
}

TEST_F(CommandLine, ColourNeedsATerminalOrAlwaysAndNeverComesWithPlain) {
  EXPECT_LACKS(run(slots, slots_win).out, "\x1b");
  EXPECT_HAS(run("NO_COLOR=1 " + slots + " --color always", slots_win).out, "\x1b[32m");
  EXPECT_LACKS(run(slots + " --color always --plain", slots_win).out, "\x1b");
}

TEST_F(CommandLine, OutputThatCannotBeWrittenIsStatus1) {
  for (const std::string& command :
       {slots + " >/dev/full", digits + " >&-", std::string("match-coords --help >/dev/full")}) {
    const Finished game = run(command);
    EXPECT_EQ(game.status, 1) << command;
    EXPECT_HAS(game.err, "standard output");
  }
}

TEST_F(CommandLine, AClosedOutputPipeEndsTheGameWithoutFurtherInput) {
  // The input never ends, since the game itself holds it open.
  const Finished game =
      run("mkfifo idle; timeout 60 " + coords + " <>idle | head -n 1; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(game.status, 1);
  EXPECT_EQ(read("match-results.txt"), "Ann: Don't give up\n");
}

TEST_F(CommandLine, ABoardMayHaveHoles) {
  const std::string ring = " --board '1 1 2/2 . 3/3 4 4'";
  const auto stars =
      run("match-coords --name Ann" + ring, "1 1\n0 0 0 1\n\n0 2 1 0\n\n1 2 2 0\n\n2 1 2 2\n");
  EXPECT_HAS(stars.out, "1 | *   * |");
  EXPECT_HAS(stars.out, "That position is a hole");
  EXPECT_HAS(stars.out, "Ann won in 4 turns");
  EXPECT_HAS(stars.out, ring);
  const auto digits =
      run("match-digits --no-pause" + ring, "9,9 9,9\n1,1 1,2\n1,3 2,1\n2,3 3,1\n3,2 3,3\n");
  EXPECT_HAS(digits.out, "2 . 3\n");
  EXPECT_HAS(digits.out, "in 4 guesses");
  EXPECT_HAS(run("match-coords --board '1 1 2/2 3/3 4 4'").err, "Row 2");
}

}  // namespace
}  // namespace test
