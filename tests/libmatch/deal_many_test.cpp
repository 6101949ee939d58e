#include <algorithm>
#include <limits>

#include "deal_paths.hpp"
#include "support/games.hpp"

namespace test {
namespace {

using detail::DealPath;

class DealMany : public testing::TestWithParam<DealPath> {
 protected:
  void SetUp() override {
    if (GetParam() > detail::best_deal_path()) GTEST_SKIP() << "not in this build or on this CPU";
  }

  /// Deals into the middle of a buffer, so that a stray write shows too.
  static void expect_same_as_deal(std::size_t cards, std::size_t boards, std::uint64_t seed,
                                  std::size_t offset = 0) {
    std::vector<Face> expected(offset + cards * boards + 32, Face{0xee});
    std::vector<Face> dealt = expected;
    for (std::size_t i = 0; i < boards; ++i) {
      deal(std::span(expected).subspan(offset + i * cards, cards), Seed{seed + i}).value();
    }
    const auto middle = std::span(dealt).subspan(offset, cards * boards);
    ASSERT_TRUE(detail::deal_many_on(GetParam(), middle, cards, Seed{seed}));
    ASSERT_TRUE(dealt == expected) << boards << " boards of " << cards << " from seed " << seed;
  }
};

TEST_P(DealMany, EqualsDealAtEverySize) {
  for (std::size_t cards = 2; cards <= max_cards; cards += 2) expect_same_as_deal(cards, 51, cards);
}

TEST_P(DealMany, EqualsDealForCountsThatDoNotFillAVector) {
  for (std::size_t boards = 0; boards <= 70; ++boards) expect_same_as_deal(22, boards, 5);
}

TEST_P(DealMany, EqualsDealInUnalignedBuffers) {
  for (std::size_t offset = 0; offset <= 33; ++offset) expect_same_as_deal(18, 48, 5, offset);
}

TEST_P(DealMany, EqualsDealWhereSeedsWrap) {
  for (const std::uint64_t before : {0U, 15U, 40U}) {
    expect_same_as_deal(16, 64, std::numeric_limits<std::uint64_t>::max() - before);
  }
}

TEST_P(DealMany, EqualsDealWithARejectedWordInAnyLane) {
  for (std::uint64_t lane = 0; lane < 32; ++lane) {
    expect_same_as_deal(20, 32, 1323531322 - lane);
    expect_same_as_deal(52, 32, 3293039 - lane);
    expect_same_as_deal(64, 32, 10464 - lane);
  }
}

TEST_P(DealMany, EqualsDealOverRunsLongEnoughForCarries) {
  for (const std::size_t cards : {20U, 44U, 62U, 64U}) expect_same_as_deal(cards, 20'000, 1);
}

constexpr std::array path_names{"scalar", "vector16", "avx2"};

INSTANTIATE_TEST_SUITE_P(Paths, DealMany,
                         testing::Values(DealPath::scalar, DealPath::vector16, DealPath::avx2),
                         [](const auto& path) { return path_names.at(path.index); });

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
