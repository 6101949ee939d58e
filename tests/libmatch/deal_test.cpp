#include <algorithm>
#include <functional>
#include <map>

#include "support/files.hpp"
#include "support/games.hpp"
#include "support/vectors.hpp"

namespace test {
namespace {

using Faces = std::vector<Face>;

TEST(Deal, GivesEveryPublishedVector) {
  const auto lines = vector_lines(project_file("tests/data/deal-vectors.txt"));
  ASSERT_EQ(lines.size(), 43U);
  for (const std::string& line : lines) EXPECT_EQ(answer_vector(line), line);
}

TEST(Deal, IsTheShuffleOfTheFacesInOrder) {
  for (std::size_t group = 2; group <= max_group_size; ++group) {
    for (std::size_t cards = group; cards <= max_cards; cards += group) {
      Faces expected(cards);
      for (std::size_t i = 0; i < cards; ++i) expected[i] = static_cast<Face>(i / group);
      shuffle(expected, Seed{cards});
      Faces dealt(cards, Face{0xee});
      ASSERT_TRUE(deal(dealt, Seed{cards}, group));
      ASSERT_EQ(dealt, expected) << cards << " in groups of " << group;
    }
  }
}

TEST(Deal, RefusesABadSizeAndWritesNothing) {
  const std::vector<std::pair<std::size_t, std::size_t>> bad{{0, 2},  {1, 2},  {15, 2}, {514, 2},
                                                             {16, 3}, {16, 0}, {16, 1}, {15, 5}};
  for (const auto& [cards, group] : bad) {
    Faces faces(cards, Face{7});
    EXPECT_EQ(code(deal(faces, Seed{1}, group)), ErrorCode::bad_size) << cards;
    EXPECT_EQ(faces, Faces(cards, Face{7}));
  }
}

/// Pearson's statistic over the 2,520 arrangements of four pairs.
double chi_squared(const std::function<void(Faces&, std::uint64_t)>& dealer) {
  constexpr std::size_t arrangements = 2520;
  constexpr double each = 40;
  std::map<std::uint32_t, int> counts;
  Faces faces(8);
  for (std::uint64_t seed = 0; seed < arrangements * std::uint64_t{40}; ++seed) {
    dealer(faces, seed);
    std::uint32_t key = 0;
    for (const Face face : faces) key = key * 4 + static_cast<std::uint32_t>(face);
    ++counts[key];
  }
  double sum = static_cast<double>(arrangements - counts.size()) * each;
  for (const auto& [key, count] : counts) sum += (count - each) * (count - each) / each;
  return sum;
}

// Four standard deviations either side of the mean, with 2,519 degrees of freedom.
constexpr double least_plausible = 2235;
constexpr double most_plausible = 2803;

TEST(Deal, MakesEveryArrangementEquallyLikely) {
  const double statistic =
      chi_squared([](Faces& faces, std::uint64_t seed) { deal(faces, Seed{seed}).value(); });
  EXPECT_GT(statistic, least_plausible);
  EXPECT_LT(statistic, most_plausible);
}

TEST(Deal, TheUniformityCheckCatchesSwappingWithAnyPosition) {
  std::mt19937_64 random(1);
  const auto biased = [&random](Faces& faces, std::uint64_t /*seed*/) {
    for (std::size_t i = 0; i < faces.size(); ++i) faces[i] = static_cast<Face>(i / 2);
    for (Face& face : faces) std::swap(face, faces[random() % faces.size()]);
  };
  EXPECT_GT(chi_squared(biased), most_plausible);
}

}  // namespace
}  // namespace test
