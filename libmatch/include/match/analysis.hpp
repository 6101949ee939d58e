// How well a game could be played, and how well one was. docs/analysis.md defines the terms.
#pragma once

#include <match/record.hpp>
#include <match/rules.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace match {

/// The exact mean number of turns that the best solo player needs for a board of distinct pairs.
/// NaN unless `pairs` is from 0 to 256.
[[nodiscard]] MATCH_API double expected_turns(std::int64_t pairs, Picking picking);

/// One player's game, with memory told apart from luck.
struct Review {
  std::int64_t turns = 0;          ///< As `Stats::turns`.
  std::optional<double> par{};     ///< `expected_turns`, for one player on distinct pairs only.
  std::int64_t lucky_matches = 0;  ///< Matches that needed a guess at an unseen card.
  std::int64_t slips = 0;  ///< Misses where seen cards offered a sure match or foretold the miss.

  bool operator==(const Review&) const = default;
};

/// Reviews a game, finished or not. Indexed by player.
[[nodiscard]] MATCH_API std::vector<Review> review(const Record& record);

}  // namespace match
