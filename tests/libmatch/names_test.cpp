#include "support/games.hpp"

namespace test {
namespace {

/// Every name up to the last value, each checked to read back.
template <class Enum>
std::string names_to(Enum last) {
  std::string all;
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    const std::string_view name = name_of(static_cast<Enum>(number));
    if (name.empty()) continue;
    EXPECT_EQ(*parse_name<Enum>(name), static_cast<Enum>(number));
    all.append(all.empty() ? "" : " ").append(name);
  }
  EXPECT_EQ(name_of(static_cast<Enum>(static_cast<int>(last) + 1)), "");
  EXPECT_EQ(code(parse_name<Enum>("")), ErrorCode::bad_text);
  return all;
}

TEST(Names, NeverChange) {
  EXPECT_EQ(names_to(Action::Kind::close),
            "pick put-away pass peek resign restart-clock grant glimpse close");
  EXPECT_EQ(names_to(CardView::State::open), "face-down turned matched open");
  EXPECT_EQ(names_to(Ending::out_of_turns), "won timed-out resigned out-of-lives out-of-turns");
  EXPECT_EQ(names_to(ErrorCode::same_side),
            "bad-size bad-board bad-rules bad-text off-board same-card already-matched "
            "wrong-card-count reveal-showing no-reveal out-of-turn peek-forbidden game-over "
            "board-hidden bad-record newer-record record-too-large no-progress clock-not-waiting "
            "help-forbidden bad-help same-side");
  EXPECT_EQ(names_to(Kind::opened),
            "shown matched missed collected hidden passed turn-changed peeked resigned ended "
            "previewed preview-ended turn-timed-out clock-restarted granted reopened glimpse-began "
            "glimpsed glimpse-ended closed opened");
  EXPECT_EQ(names_to(FaceUp::all), "none first-side all");
  EXPECT_EQ(names_to(LifeLostOn::slip), "miss slip");
  EXPECT_EQ(names_to(Notation::Kind::coordinates_from_1),
            "slot-numbers coordinates-from-0 coordinates-from-1");
  EXPECT_EQ(names_to(Phase::over), "picking revealing over");
  EXPECT_EQ(names_to(Picking::together), "one-at-a-time together");
  EXPECT_EQ(names_to(Reveal::Kind::until_put_away), "none timed until-put-away");
  EXPECT_EQ(names_to(Scoring::Direction::lower_wins), "higher-wins lower-wins");
  EXPECT_EQ(names_to(TimeLimit::Kind::per_group), "none fixed per-group");
}

TEST(Names, AreListedForOneThatIsUnknown) {
  EXPECT_EQ(parse_name<Picking>("both").error().message,
            "Expected one of 'one-at-a-time' 'together'.");
}

}  // namespace
}  // namespace test
