// Measuring a player's memory, and fitting a game to it. docs/analysis.md explains the model.
#pragma once

#include <match/bot.hpp>
#include <match/record.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace match {

/// A turn that tested a memory: its first card was new, and that card's partner had been seen.
struct RecallTest {
  std::size_t player = 0;  ///< Whose memory it tested.
  std::int64_t age = 1;    ///< Cards turned up since the partner last was. At least 1.
  /// How many cards a guess chooses from: the partner and those never seen, on its side if the
  /// board has sides. From 2 to `max_cards`.
  std::int64_t choices = 2;
  bool recalled = false;  ///< Whether the second pick was the partner.
  std::int64_t turn = 0;  ///< Its index in `review_turns`. The estimate ignores it.

  bool operator==(const RecallTest&) const = default;
};

/// Every player's recall tests in a game, finished or not, in order. A game has tests only if each
/// face is on exactly two cards, which lie face down and are picked one at a time. The last pair
/// gives no test, and nor does any turn after a peek, a preview or a glimpse of every card.
[[nodiscard]] MATCH_API std::vector<RecallTest> recall_tests(const Record& record);

/// The model's chance that a test succeeds, by memory or by luck. NaN unless the half-life is over
/// 0, the age is 0 or more, and there is at least one choice. Infinite choices leave luck out.
[[nodiscard]] MATCH_API double recall_chance(double half_life, double age, double choices);

/// What some tests say about a half-life.
struct MemoryEstimate {
  double half_life = 0;  ///< The median.
  double low = 0;        ///< The 5th percentile.
  double high = 0;       ///< The 95th percentile.
  /// For a bot or for `fair_limits`. It has that half-life, and a spread that joins a person's good
  /// and bad games to the estimate's own uncertainty.
  Memory memory{};
  std::int64_t tests = 0;  ///< How many tests it rests on.

  bool operator==(const MemoryEstimate&) const = default;
};

/// A student's half-life with plain cards. With words or sums on the cards it is far shorter.
inline constexpr double usual_half_life = 6;

/// Estimates a half-life from one player's tests, which may come from any number of games. With no
/// tests it is the `expected` one, with a wide interval. Fails with `bad_rules` for an invalid
/// test, for tests of more than one player, or unless `expected` is from 0.1 to 1,000.
MATCH_API Result<MemoryEstimate> estimate_memory(std::span<const RecallTest> tests,
                                                 double expected = usual_half_life);

/// Two alternative limits. Use one of them: each by itself gives the chance that was asked for.
struct FairLimits {
  std::int64_t lives = 1;  ///< For `Rules::lives`, lost as `Rules::life_lost_on` says.
  std::int64_t turns = 1;  ///< For `Rules::turn_limit`.

  bool operator==(const FairLimits&) const = default;
};

/// The fewest lives, and the fewest turns, with which this memory clears a board with this chance.
/// With several players, all have this memory, and the chance is that a player stays in to the end,
/// averaged over the seats. The rules' own lives, turn limit and clocks are ignored. It simulates,
/// and always gives the same answer. Fails with `bad_size`, with `bad_rules` unless the chance is
/// over 0 and under 1, or with `no_progress` if the answer would take over two million turns.
MATCH_API Result<FairLimits> fair_limits(const Memory& memory, std::size_t cards,
                                         const Rules& rules = {}, double chance = 0.75,
                                         std::size_t group_size = 2, bool sides = false);

}  // namespace match
