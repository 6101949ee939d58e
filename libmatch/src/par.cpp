// How many turns the best solo player needs, worked back from the cleared board.
#include <match/analysis.hpp>

#include <algorithm>
#include <limits>

namespace match {
namespace {

// A position is the number of fresh pairs, with neither card seen, and of singles, with one card
// seen. A pair with both seen is charged its turn at once.

/// One way for the next turn to go, and the position that it leaves.
struct Branch {
  double chance;
  std::size_t turns;
  std::size_t fresh;
  std::size_t singles;
};

/// The best first card is a new one from the side on which fewer have been seen, so the singles are
/// always split evenly between that side, here, and the other, there.
ShortList<Branch, 4> branches_with_sides(std::size_t fresh, std::size_t singles) {
  const std::size_t fewer = singles / 2;
  const auto here = static_cast<double>(fewer);
  const auto there = static_cast<double>(singles - fewer);
  const auto strangers = static_cast<double>(fresh);
  ShortList<Branch, 4> all;
  if (singles > 0) all.push_back({there / (strangers + there), 1, fresh, singles - 1});
  if (fresh > 0) {
    const double each =
        strangers / (strangers + there) / (strangers + here);  // of the second cards
    all.push_back({each, 1, fresh - 1, singles});
    all.push_back({each * here, 2, fresh - 1, singles});
    if (fresh > 1) all.push_back({each * (strangers - 1), 1, fresh - 2, singles + 2});
  }
  return all;
}

ShortList<Branch, 4> branches(std::size_t fresh, std::size_t singles, Picking picking) {
  const bool together = picking == Picking::together;
  if (together && fresh == 0 && singles <= 2) {
    // So few unseen cards are named beside seen ones.
    if (singles == 1) return {{1, 1, 0, 0}};
    return {{0.5, 1, 0, 1}, {0.5, 2, 0, 1}};
  }
  const auto partners = static_cast<double>(singles);
  const auto strangers = static_cast<double>(2 * fresh);
  const double unseen = partners + strangers;
  const double ways = unseen * (unseen - 1);  // to turn two unseen cards
  ShortList<Branch, 4> all;
  // The first card is a single's partner. Alone, that makes a sure match.
  if (!together && singles > 0) all.push_back({partners / unseen, 1, fresh, singles - 1});
  if (together && singles > 1) {
    all.push_back({partners * (partners - 1) / ways, 3, fresh, singles - 2});
  }
  if (fresh > 0) {
    // A new card comes with its own partner, with a single's, or with another new card.
    all.push_back({strangers / ways, 1, fresh - 1, singles});
    all.push_back({(together ? 2 : 1) * strangers * partners / ways, 2, fresh - 1, singles});
    if (fresh > 1) all.push_back({strangers * (strangers - 2) / ways, 1, fresh - 2, singles + 2});
  }
  return all;
}

/// The opening position's value. `add(value, branch, next)` adds one branch's share to a value.
template <class Value, class Add>
Value work_back(std::size_t pairs, Picking picking, bool sides, const Value& cleared, Add add) {
  std::vector<std::vector<Value>> values(pairs + 1);  // [fresh][singles]
  values[0].push_back(cleared);
  for (std::size_t fresh = 0; fresh <= pairs; ++fresh) {
    for (std::size_t singles = values[fresh].size(); fresh + singles <= pairs; ++singles) {
      Value value{};
      for (const Branch& branch :
           sides ? branches_with_sides(fresh, singles) : branches(fresh, singles, picking)) {
        add(value, branch, values[branch.fresh][branch.singles]);
      }
      values[fresh].push_back(std::move(value));
    }
    if (fresh >= 2) values[fresh - 2].clear();  // No later position leads there.
  }
  return values[pairs][0];
}

bool is_known(std::int64_t pairs, Picking picking, bool sides) {
  return pairs >= 0 && pairs <= std::int64_t{max_cards / 2} &&
         !(sides && picking == Picking::together);
}

}  // namespace

double expected_turns(std::int64_t pairs, Picking picking, bool sides) {
  if (!is_known(pairs, picking, sides)) return std::numeric_limits<double>::quiet_NaN();
  if (picking == Picking::together) return pairs == 0 ? 0 : static_cast<double>(2 * pairs - 1);
  return work_back(static_cast<std::size_t>(pairs), picking, sides, 0.0,
                   [](double& mean, const Branch& branch, double next) {
                     mean += branch.chance * (static_cast<double>(branch.turns) + next);
                   });
}

std::vector<double> turn_distribution(std::int64_t pairs, Picking picking, bool sides) {
  using Chances = std::vector<double>;
  if (!is_known(pairs, picking, sides)) return {};
  return work_back(static_cast<std::size_t>(pairs), picking, sides, Chances{1},
                   [](Chances& chances, const Branch& branch, const Chances& next) {
                     if (branch.chance == 0) return;
                     chances.resize(std::max(chances.size(), branch.turns + next.size()));
                     for (std::size_t turns = 0; turns < next.size(); ++turns) {
                       chances[branch.turns + turns] += branch.chance * next[turns];
                     }
                   });
}

}  // namespace match
