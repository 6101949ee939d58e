// A game of each app on a known board, and the moves that win it.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/files.hpp"
#include "support/sandbox.hpp"

namespace test {

inline const std::string slots = "match-slots --board 'A A B B/C C D D/E E F F/G G H H'";
inline const std::string slots_win = "1 2\n3 4\n5 6\n7 8\n9 10\n11 12\n13 14\n15 16\n";

inline const std::string coords = "match-coords --name Ann --board '1 2/1 2'";
inline const std::string coords_win = "0 0 1 0\n0 1 1 1\n";

inline const std::string digits = "match-digits --board '1 1 2 2/3 3 4 4/5 5 6 6/7 7 8 8'";
inline const std::string digits_win =
    "1,1 1,2\n1,3 1,4\n2,1 2,2\n2,3 2,4\n3,1 3,2\n3,3 3,4\n4,1 4,2\n4,3 4,4\n";

/// Hides how long a game took, which depends on the machine.
inline const std::string without_times =
    " | sed -E 's/Time left: [0-9:]+/Time left: M:SS/; s/matched in .* seconds?,/matched in T,/'";

class App : public testing::Test, protected Sandbox {
 protected:
  /// Plays NAME.in and expects exactly NAME.out.
  void expect_recorded_game(const std::string& command, const std::string& name) {
    const std::string path = "tests/data/games/" + name;
    const Finished game =
        run("set -o pipefail; " + command + without_times, project_file(path + ".in"));
    EXPECT_EQ(game.out, project_file(path + ".out"));
    EXPECT_EQ(game.err, "");
    EXPECT_EQ(game.status, 0);
  }
};

}  // namespace test
