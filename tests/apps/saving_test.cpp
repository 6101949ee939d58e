#include "games.hpp"

namespace test {
namespace {

using Saving = App;

std::string ending_of(const Finished& game) { return game.out.substr(game.out.rfind("Par,")); }

TEST_F(Saving, AGameLeftAfterEveryTurnEndsAsIfPlayedInOneGo) {
  for (const auto& [command, moves] :
       {std::pair(slots, slots_win), {coords, coords_win}, {digits, digits_win}}) {
    const std::string resume = command.substr(0, command.find(' ')) + " --resume game";
    EXPECT_HAS(run("rm -f game; " + command + " --save game").out, resume);
    Finished last;
    std::istringstream lines(moves);
    for (std::string line; std::getline(lines, line);) last = run(resume, line);
    const std::string finished = read("game");
    EXPECT_EQ(ending_of(last), ending_of(run(resume)));
    EXPECT_EQ(read("game"), finished);
    if (command == coords) {
      EXPECT_EQ(read("match-results.txt"), "Ann won in 2 turns\n");
    }
    EXPECT_EQ(ending_of(last), ending_of(run(command, moves)));
  }
  EXPECT_EQ(list(), "game\nmatch-results.txt\n");
}

TEST_F(Saving, KeepsTheTimeLeftAndTheAssistedMark) {
  run(slots + " --save timed");
  run("sed -i 's/^clock .*/clock 100/' timed");
  EXPECT_HAS(run("match-slots --resume timed").out, "You will have 2 minutes and 20 seconds");
  run("sed -i 's/^clock .*/clock 239.99/' timed; mkfifo idle; match-slots --resume timed <>idle");
  EXPECT_HAS(run("match-slots --resume timed").out, "Time has expired");

  run(digits + " --save peeked", "9,9 9,9\n");
  EXPECT_HAS(run("match-digits --resume peeked", digits_win).out, "The grid was revealed");
}

TEST_F(Saving, TheComputerResumesWithWhatItKnew) {
  for (const char* computer : {"--computer hard", "--half-life 4.5"}) {
    const std::string game =
        std::string("rm -f whole parts; match-slots --rows 8 --cols 8 --seed 1 --players 2 ") +
        computer;
    const std::string moves = "1 2\n3 4\n5 6\n7 8\n9 10\n11 12\n13 14\n15 16\n";
    const std::string picks = "; grep -o 'pick .*' ";
    const std::string whole = run(game + " --save whole >log" + picks + "whole", moves).out;
    EXPECT_GT(count(whole, "pick"), 10U);
    run(game + " --save parts", moves.substr(0, 16));
    EXPECT_EQ(run("match-slots --resume parts >log" + picks + "parts", moves.substr(16)).out,
              whole);
  }
  EXPECT_HAS(run("match-slots --resume parts --half-life 5").err, "--half-life");
  EXPECT_HAS(run("match-slots --half-life 0").err, "over 0");
}

TEST_F(Saving, AKillLeavesTheLastTurn) {
  run("mkfifo moves; exec 3<>moves; " + slots + " --save game <moves >log & echo 1 2 >&3;" +
      "until grep -q Match log; do sleep 0.02; done; kill -KILL $!");
  EXPECT_HAS(run("match-slots --resume game").out, "Pairs found: 1 of 8");
}

/// Starts a game in the background whose moves come from descriptor 3, and waits for its prompt.
std::string idle(const std::string& command) {
  return "mkfifo moves; exec 3<>moves; " + command + " <moves >log 3>&- &" +
         "until grep -q 'first' log; do sleep 0.02; done;";
}

TEST_F(Saving, ASecondGameIsRefusedWhileTheFirstLivesAndNotAfterItIsKilled) {
  for (const auto& [command, moves] :
       {std::pair(slots, slots_win), {coords, coords_win}, {digits, digits_win}}) {
    const std::string resume = command.substr(0, command.find(' ')) + " --resume link";
    const std::string second = resume + " </dev/null; echo status $?;";
    const Finished both =
        run("rm -f game log moves; ln -sf game link;" + idle(command + " --save game") + second +
            "echo " + moves.substr(0, moves.find('\n')) +
            " >&3; until grep -q pick' '[0-9] game; do sleep 0.02; done;" + second +
            "kill -KILL $!; wait;" + second);
    EXPECT_TRUE(both.out.starts_with("status 1\nstatus 1\n") && both.out.ends_with("status 0\n"));
    EXPECT_EQ(count(both.err, "another game is using it"), 2U);
  }
  EXPECT_EQ(list(), "game\nlink\nlog\nmoves\n");
}

TEST_F(Saving, WaitsAMomentForAGameThatIsEnding) {
  run(digits + " --save game");
  // The game's first sleep is its wait for the lock, so it has found the file held by then.
  const Finished game =
      run("exec 3<game; flock 3; match-digits --resume game 3<&- & "
          "while read -r _ name state _ </proc/$!/stat && [[ $name$state != '(match-digits)'[SZ] "
          "]]; do :; done; "
          "echo $state; exec 3<&-; wait $!");
  EXPECT_TRUE(game.out.starts_with("S\n")) << game.out;
  EXPECT_EQ(game.status, 0);
}

TEST_F(Saving, ARuleThatTheGamesDoNotHaveIsRefusedByName) {
  const std::string none =
      "preview none\nlives none\nlife-lost-on miss\nturn-limit none\nturn-time none\n";
  for (const std::string game : {"slots", "coords", "digits"}) {
    const std::string save =
        replaced(project_file("tests/data/games/" + game + "-v1.save"), "record 1", "record 3");
    for (const auto& [usual, odd] : {std::pair("lives none", "lives 99"),
                                     {"life-lost-on miss", "life-lost-on slip"},
                                     {"turn-limit none", "turn-limit 99"},
                                     {"turn-time none", "turn-time 999"}}) {
      write("game", replaced(save, "\ngroup 2", '\n' + replaced(none, usual, odd) + "group 2"));
      const Finished refused = run("match-" + game + " --resume game");
      EXPECT_HAS(refused.err, "has no rule '" + std::string(odd) + "'");
      EXPECT_EQ(refused.status, 1);
    }
  }
}

TEST_F(Saving, NeverWritesOverAFileThatHasTakenItsPlace) {
  const Finished game =
      run(idle(slots + " --save game") + "rm game; echo theirs >game; echo 1 2 >&3; wait $!");
  EXPECT_EQ(game.status, 1);
  EXPECT_LACKS(game.err, "intact");
  EXPECT_EQ(read("game"), "theirs\n");
}

TEST_F(Saving, PromisesNothingOfASaveWhoseFolderHasGone) {
  const Finished game =
      run("mkdir in;" + idle(slots + " --save in/game") + "rm -r in; echo 1 2 >&3; wait $!");
  EXPECT_EQ(game.status, 1);
  EXPECT_HAS(game.err, "No such file or directory\n");
  EXPECT_LACKS(read("log"), "--resume");
}

TEST_F(Saving, RefusesAReadOnlySaveBeforePlayUnlessItIsFinished) {
  run(digits + " --save game; chmod 444 game");
  const std::string before = read("game");
  const Finished game = run("match-digits --resume game", digits_win);
  EXPECT_EQ(game.status, 1);
  EXPECT_EQ(game.out, "");
  EXPECT_HAS(game.err, "read-only");
  EXPECT_EQ(read("game"), before);
  EXPECT_EQ(
      run(digits + " --save won; chmod 444 won; match-digits --resume won", digits_win).status, 0);
}

TEST_F(Saving, KeepsItsOwnerAndGroup) {
  if (run(digits + " --save game; chown 1234:5678 game").status != 0) GTEST_SKIP() << "needs root";
  run("match-digits --resume game", digits_win);
  EXPECT_EQ(run("stat -c %u:%g game").out, "1234:5678\n");
}

TEST_F(Saving, KillsDuringSavesLeaveNoLitterOnceTheGameIsResumed) {
  run(digits + " --save game; for i in {1..30}; do yes 1,1 1,3 | head -n 40 |" +
      "timeout --foreground -s KILL 0.00$((i % 9 + 1)) match-digits --resume game; done");
  EXPECT_EQ(run("match-digits --resume game").status, 0);
  EXPECT_EQ(list(), "game\n");
}

TEST_F(Saving, ThePrintedCommandResumesASaveOfAnyName) {
  for (const std::string name : {"--x", "'a '", "\"it's\"", "$'a\\n\\xff'", "名"}) {
    const std::string out = run("match-digits --seed 1 --save=" + name, "1,1 1,2\n").out;
    const std::size_t start = out.find("match-digits --resume");
    EXPECT_HAS(run(out.substr(start, out.find('\n', start) - start)).out, "in 1 turn.") << name;
  }
}

TEST_F(Saving, ASaveInUtf16Resumes) {
  run("match-coords --name Zoë --save narrow; iconv -f UTF-8 -t UTF-16 narrow >game");
  EXPECT_HAS(run("match-coords --resume game").out, "saved game of Zoë.");
}

TEST_F(Saving, AFullDiskLeavesTheLastGoodSave) {
  std::string misses;
  for (int turn = 0; turn < 100; ++turn) misses += "1 3\n";
  const Finished game =
      run("(ulimit -f 1; " + slots + " --save game) | tail; exit ${PIPESTATUS[0]}", misses);
  EXPECT_EQ(game.status, 1);
  EXPECT_HAS(game.err, "cannot save to 'game'");
  EXPECT_EQ(list(), "game\n");
  EXPECT_GT(count(read("game"), "pick"), 5U);
  EXPECT_HAS(run("match-slots --resume game", slots_win).out, "All matched");
}

TEST_F(Saving, RefusesAFileThatExistsOrCannotBeMade) {
  write("game", "precious");
  for (const std::string& command : {slots, coords, digits}) {
    const Finished game = run(command + " --save game");
    EXPECT_EQ(game.status, 1);
    EXPECT_HAS(game.err, "--resume");
    EXPECT_EQ(run(command + " --save missing/game").status, 1);
    EXPECT_TRUE(run(command + " --save .").err.ends_with("'.': it is a folder\n"));
  }
  EXPECT_EQ(read("game"), "precious");
}

TEST_F(Saving, KeepsALinkAndItsFilesPermissions) {
  run(slots + " --save game; chmod 600 game; ln -s game link");
  run("match-slots --resume link", "1 2\n");
  EXPECT_EQ(run("stat -c %a game; readlink link; grep -c 'pick 1 2' game").out, "600\ngame\n1\n");
}

TEST_F(Saving, OptionsMustAgreeWithTheSave) {
  const std::string options =
      " --rows 4 --cols 5 --seed 1 --computer easy --players 2"
      " --seconds-per-pair 99 --reveal-seconds 2";
  run("match-slots --save game" + options);
  EXPECT_EQ(run("match-slots --resume game" + options).status, 0);
  const std::string saved = read("game");
  for (const std::string option :
       {"--seed 2", "--rows 5 --cols 4", "--cols 4 --rows 4", "--computer hard", "--players 3",
        "--seconds-per-pair 30", "--reveal-seconds 3"}) {
    const Finished game = run("match-slots --resume game " + option);
    EXPECT_EQ(game.status, 2);
    EXPECT_HAS(game.err, option.substr(0, option.find(' ')));
  }
  EXPECT_EQ(run(slots + " --resume game").status, 2);
  EXPECT_EQ(read("game"), saved);
  run(coords + " --save named");
  EXPECT_EQ(run("match-coords --resume named --name Bo").status, 2);
  EXPECT_EQ(run(coords + " --resume named").status, 0);
}

TEST_F(Saving, ABadSaveIsExplainedAndLeftAsItWas) {
  run(slots + " --computer easy --save game", "1 2\n");
  const std::string good = read("game");
  const std::vector<std::pair<std::string, std::string>> bad{
      {"", "Line 1"},
      {good.substr(0, good.size() - 2), "cut short"},
      {replaced(good, "record 1", "record 99"), "Line 1: Format version 99"},
      {replaced(good, "pick 1 2", "pick 1 1"), "Line 17"},
      {replaced(good, "match-slots", "match-digits"), "Line 15: This is a game of 'match-digits'"},
      {replaced(good, "\"app\"", "\"other\""), "no 'app' note"},
      {replaced(good, "easy", "\\x1b[2J"), "opponent, ' [2J'"},
      {replaced(good, "7 7", "200 200"), "no symbol"},
      {replaced(good, "peek-allowed no", "peek-allowed yes"), "no rule 'peek-allowed yes'"},
      {replaced(replaced(good, "record 1", "record 2"), "group", "preview timed 0\ngroup"),
       "no rule 'preview timed 0'"}};
  for (const auto& [text, cause] : bad) {
    write("game", text);
    const Finished game = run("match-slots --resume game", slots_win);
    EXPECT_EQ(game.status, 1);
    EXPECT_HAS(game.err, cause);
    EXPECT_EQ(read("game"), text);
  }
  EXPECT_HAS(run("truncate -s 100G huge; match-slots --resume huge").err, "over the limit");
  for (const std::string file : {"missing", ".", "/dev/zero"}) {
    EXPECT_EQ(run("match-slots --resume " + file).status, 1) << file;
  }
}

TEST_F(Saving, Version1SavesOfEachGameStillResume) {
  for (const auto& [game, shown] : {std::pair<std::string, std::string>("slots", "Computer: 0"),
                                    {"coords", "Ada Lovelace"},
                                    {"digits", "Number of match attempts you have made: 1"}}) {
    write("game", project_file("tests/data/games/" + game + "-v1.save"));
    const Finished resumed = run("match-" + game + " --resume game");
    EXPECT_EQ(resumed.status, 0);
    EXPECT_HAS(resumed.out, shown);
    EXPECT_HAS(resumed.out, "You left with 1 of the 8 pairs found in 1 turn.");
  }
}

}  // namespace
}  // namespace test
