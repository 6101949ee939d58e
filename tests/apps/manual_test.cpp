#include "games.hpp"

namespace test {
namespace {

class Manual : public App, public testing::WithParamInterface<std::string> {
 protected:
  const std::string program_ = "match-" + GetParam();
  const std::string page_ = "'" MATCH_MAN_DIR "/" + program_ + ".6'";
  const std::string help_options_ =
      run(program_ + " --help | sed -nE 's/^  --([a-z-]+).*/\\1/p'").out;
};

TEST_P(Manual, TheManPagePassesLint) {
  if (run("command -v mandoc").status != 0) GTEST_SKIP() << "needs mandoc";
  const Finished lint = run("mandoc -Tlint " + page_);
  EXPECT_EQ(lint.out + lint.err, "");
  EXPECT_EQ(lint.status, 0);
}

TEST_P(Manual, TheManPageListsExactlyTheOptionsOfHelp) {
  EXPECT_HAS(help_options_, "seed\n");
  EXPECT_EQ(run("sed -nE 's/^.It Fl -([a-z-]+).*/\\1/p' " + page_).out, help_options_);
}

TEST_P(Manual, TheGamesPageHasEveryOption) {
  std::istringstream options(help_options_);
  const std::string page = project_file("docs/games.md");
  for (std::string option; options >> option;) EXPECT_HAS(page, "`--" + option);
}

INSTANTIATE_TEST_SUITE_P(Games, Manual, testing::Values("slots", "coords", "digits"),
                         [](const auto& game) { return game.param; });

}  // namespace
}  // namespace test
