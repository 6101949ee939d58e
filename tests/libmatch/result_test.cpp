#include <csignal>
#include <ranges>

#include "support/games.hpp"

namespace test {
namespace {

TEST(ResultDeathTest, AbortsWhenTheWrongSideIsRead) {
  const auto aborts = testing::KilledBySignal(SIGABRT);
  EXPECT_EXIT(static_cast<void>(Grid::make(0, 0).value()), aborts, "");
  EXPECT_EXIT(static_cast<void>(Grid::make(1, 1).error()), aborts, "");
  EXPECT_EXIT(static_cast<void>(Cards{}.front()), aborts, "");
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
  EXPECT_TRUE(is_owned(Grid::make(0, 0).error()));
  EXPECT_TRUE(is_owned(record().game().can_pick(Slot{9}).error()));
  EXPECT_TRUE(is_owned(record().game()));
  EXPECT_TRUE(is_owned(record().board().faces()));
  EXPECT_TRUE(is_owned(record().moves()));
  EXPECT_TRUE(is_owned(record().notes()));
  EXPECT_TRUE(is_owned(record().rules()));
  EXPECT_TRUE(is_owned(pick(0, 1).slots()));
}

}  // namespace
}  // namespace test
