#include <match/analysis.hpp>

#include <limits>

namespace match {
namespace {

/// Works back from the cleared board. A position is the number of fresh pairs, with neither card
/// seen, and of singles, with one card seen; a pair with both seen is charged its turn at once.
double expected_one_at_a_time(std::size_t pairs) {
  std::vector<std::vector<double>> turns(pairs + 1);  // [fresh][singles]
  for (std::size_t fresh = 0; fresh <= pairs; ++fresh) {
    for (std::size_t singles = 0; fresh + singles <= pairs; ++singles) {
      const auto partners = static_cast<double>(singles);
      const auto strangers = static_cast<double>(2 * fresh);
      const double unseen = partners + strangers;
      double mean = 0;
      // The first card is a single's partner: a sure match.
      if (singles > 0) mean += partners / unseen * (1 + turns[fresh][singles - 1]);
      if (fresh > 0) {
        // It is new. The second card is its partner, a single's partner, or new as well.
        double second = 1 + turns[fresh - 1][singles];
        second += partners * (2 + turns[fresh - 1][singles]);
        if (fresh > 1) second += (strangers - 2) * (1 + turns[fresh - 2][singles + 2]);
        mean += strangers / unseen * second / (unseen - 1);
      }
      turns[fresh].push_back(mean);
    }
  }
  return turns[pairs][0];
}

}  // namespace

double expected_turns(std::int64_t pairs, Picking picking) {
  if (pairs < 0 || pairs > std::int64_t{max_cards / 2}) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (picking == Picking::together) return pairs == 0 ? 0 : static_cast<double>(2 * pairs - 1);
  return expected_one_at_a_time(static_cast<std::size_t>(pairs));
}

}  // namespace match
