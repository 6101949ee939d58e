#include <algorithm>
#include <limits>

#include "deal_paths.hpp"
#include "support/games.hpp"

namespace test {

detail::BoardRun deal_with_wide_lanes(detail::BoardRun run);

namespace {

using detail::DealPath;

/// Stands for the AVX-512 path's code built without those instructions, which any CPU can run.
constexpr auto wide_lanes = static_cast<DealPath>(-1);

Result<void> deal_on(DealPath path, std::span<Face> boards, std::size_t cards, std::uint64_t seed,
                     std::size_t group_size = 2) {
#if defined(MATCH_HAS_VECTOR16)
  if (path == wide_lanes) {
    const auto rest =
        deal_with_wide_lanes({boards.data(), cards, boards.size() / cards, seed, group_size});
    EXPECT_TRUE(cards < 8 || cards > 64 || rest.boards < 64);
    return deal_many({rest.faces, rest.boards * cards}, cards, Seed{rest.seed}, group_size);
  }
#endif
  return detail::deal_many_on(path, boards, cards, Seed{seed}, group_size);
}

class DealMany : public testing::TestWithParam<DealPath> {
 protected:
  void SetUp() override {
    if (GetParam() > detail::best_deal_path()) GTEST_SKIP() << "not in this build or on this CPU";
  }

  /// Deals into the middle of a buffer, so that a stray write shows too.
  static void expect_same_as_deal(std::size_t cards, std::size_t boards, std::uint64_t seed,
                                  std::size_t offset = 0, std::size_t group_size = 2) {
    std::vector<Face> expected(offset + cards * boards + 64, Face{0xee});
    std::vector<Face> dealt = expected;
    for (std::size_t i = 0; i < boards; ++i) {
      deal(std::span(expected).subspan(offset + i * cards, cards), Seed{seed + i}, group_size)
          .value();
    }
    const auto middle = std::span(dealt).subspan(offset, cards * boards);
    ASSERT_TRUE(deal_on(GetParam(), middle, cards, seed, group_size));
    ASSERT_TRUE(dealt == expected) << boards << " boards of " << cards << " from seed " << seed;
  }
};

TEST_P(DealMany, DealsEverySizeOfTriplesAndFoursAsDealDoes) {
  for (const std::size_t group_size : {3U, 4U}) {
    for (std::size_t cards = group_size; cards <= 72; cards += group_size) {
      expect_same_as_deal(cards, 1000, cards << 32, 1, group_size);
    }
  }
}

TEST_P(DealMany, EqualsDealAtEverySize) {
  for (std::size_t cards = 2; cards <= max_cards; cards += 2)
    expect_same_as_deal(cards, 115, cards);
}

TEST_P(DealMany, EqualsDealForCountsThatDoNotFillAVector) {
  for (std::size_t boards = 0; boards <= 134; ++boards) expect_same_as_deal(22, boards, 5);
}

TEST_P(DealMany, EqualsDealInUnalignedBuffers) {
  for (std::size_t offset = 0; offset <= 65; ++offset) expect_same_as_deal(18, 112, 5, offset);
}

TEST_P(DealMany, EqualsDealWhereSeedsWrap) {
  for (const std::uint64_t before : {0U, 15U, 40U}) {
    expect_same_as_deal(16, 64, std::numeric_limits<std::uint64_t>::max() - before);
  }
}

TEST_P(DealMany, EqualsDealWithARejectedWordInAnyLane) {
  for (std::uint64_t lane = 0; lane < 64; ++lane) {
    expect_same_as_deal(20, 64, 1323531322 - lane);
    expect_same_as_deal(52, 64, 3293039 - lane);
    expect_same_as_deal(64, 64, 10464 - lane);
  }
}

TEST_P(DealMany, EqualsDealOverRunsLongEnoughForCarries) {
  for (const std::size_t cards : {20U, 44U, 62U, 64U}) expect_same_as_deal(cards, 20'000, 1);
}

INSTANTIATE_TEST_SUITE_P(Paths, DealMany,
                         testing::Values(DealPath::scalar, DealPath::vector16, DealPath::avx2,
                                         DealPath::avx512),
                         [](const auto& path) { return detail::deal_path_names.at(path.index); });
#if defined(MATCH_HAS_VECTOR16)
INSTANTIATE_TEST_SUITE_P(WideLanes, DealMany, testing::Values(wide_lanes));
#endif

TEST(DealManyErrors, RefusesABadSizeAndWritesNothing) {
  const std::vector<std::pair<std::size_t, std::size_t>> bad{
      {15 * 32, 15}, {514 * 2, 514}, {16 * 32 + 1, 16}, {8, 16}, {16, 0}};
  for (const auto& [size, cards] : bad) {
    std::vector<Face> buffer(size, Face{7});
    EXPECT_EQ(code(deal_many(buffer, cards, Seed{1})), ErrorCode::bad_size) << size;
    EXPECT_EQ(buffer, std::vector<Face>(size, Face{7}));
  }
}

}  // namespace
}  // namespace test
