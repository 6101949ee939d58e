#include <csignal>
#include <ranges>

#include "support/games.hpp"

namespace test {
namespace {

TEST(ResultDeathTest, AbortsWhenTheWrongSideIsRead) {
  const auto aborts = testing::KilledBySignal(SIGABRT);
  EXPECT_EXIT(static_cast<void>(Grid::make(0, 0).value()), aborts, "at least one row");
  EXPECT_EXIT(Rules{.players = 0}.check().value(), aborts, "1 to 8 players");
  EXPECT_EXIT(static_cast<void>(Grid::make(1, 1).error()), aborts, "");
  EXPECT_EXIT(static_cast<void>(Cards{}.front()), aborts, "");
}

/// What is left of a value that has been moved from.
template <class T>
T moved_from(T value) {
  const T taker = std::move(value);
  return value;  // NOLINT(bugprone-use-after-move)
}

TEST(MovedFromDeathTest, GivesAnErrorOrAbortsOnPurpose) {
  EXPECT_EQ(code(Game::start(moved_from(board_of("AA")))), ErrorCode::bad_board);
  EXPECT_EQ(code(Record::start(moved_from(board_of("AA")))), ErrorCode::bad_board);
  Game game = moved_from(game_of("AA"));
  Record record = moved_from(*Record::start(board_of("AA")));
  MemoryBot bot({}, Seed{1});
  const std::vector<std::function<void()>> calls{
      [&] { game.apply(pick(0)); },
      [&] { game.advance(1s); },
      [&] { static_cast<void>(game.can_apply(pick(0))); },
      [&] { static_cast<void>(game.can_pick(Slot{0})); },
      [&] { static_cast<void>(game.pickable()); },
      [&] { static_cast<void>(autoplay(game, {&bot})); },
      [&] { record.apply(pick(0)); },
      [&] { static_cast<void>(record.save()); },
      [&] { static_cast<void>(record.events()); },
      [&] { static_cast<void>(review(record)); }};
  for (const auto& call : calls) EXPECT_EXIT(call(), testing::KilledBySignal(SIGABRT), "");
}

template <class SomeResult>
constexpr bool has_arrow = requires(SomeResult result) {
  std::forward<SomeResult>(result).operator->();
};

/// Whether a temporary's part is a value of its own, and no reference or span into the temporary.
template <class Part>
constexpr bool is_owned(Part&& /*part*/) {
  return !std::is_lvalue_reference_v<Part> && !std::ranges::borrowed_range<Part>;
}

TEST(Temporaries, HandOutNothingThatCouldDangle) {
  EXPECT_TRUE(has_arrow<Result<Board>&> && has_arrow<Result<Grid>>);
  EXPECT_FALSE(has_arrow<Result<Board>>);

  const auto record = [] { return *Record::start(board_of("AA")); };
  EXPECT_TRUE(is_owned(Grid::make(1, 1).value()));
  EXPECT_TRUE(is_owned(static_cast<const Result<Grid>&&>(Grid::make(1, 1)).value()));
  EXPECT_TRUE(is_owned(*static_cast<const Result<Grid>&&>(Grid::make(1, 1))));
  EXPECT_TRUE(is_owned(Grid::make(0, 0).error()));
  EXPECT_TRUE(is_owned(record().game().live_view()));
  EXPECT_TRUE(is_owned(pick(0, 1).picks()));
  EXPECT_TRUE(is_owned(record().game().can_pick(Slot{9}).error()));
  EXPECT_TRUE(is_owned(record().game()));
  EXPECT_TRUE(is_owned(record().board().faces()));
  EXPECT_TRUE(is_owned(record().moves()));
  EXPECT_TRUE(is_owned(record().notes()));
  EXPECT_TRUE(is_owned(record().rules()));
}

}  // namespace
}  // namespace test
