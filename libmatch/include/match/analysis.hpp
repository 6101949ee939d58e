// How well a game could be played, and how well one was. docs/analysis.md defines the terms.
#pragma once

#include <match/record.hpp>
#include <match/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace match {

/// The exact mean number of turns that the best solo player needs for a board of distinct pairs.
/// NaN unless `pairs` is from 0 to 256, and for sides with picking together, whose par is not
/// known.
[[nodiscard]] MATCH_API double expected_turns(std::int64_t pairs, Picking picking,
                                              bool sides = false);

/// The exact chance that the best solo player needs each number of turns, indexed by turns. Empty
/// where `expected_turns` is NaN.
[[nodiscard]] MATCH_API std::vector<double> turn_distribution(std::int64_t pairs, Picking picking,
                                                              bool sides = false);

/// `turn_distribution` for a record's board and rules, its preview included. Its mean is
/// `Review::par`, and it is empty if the game has no par. It counts the turns that clearing the
/// board would take if nothing stopped play: lives, a turn limit and the clocks are left out.
[[nodiscard]] MATCH_API std::vector<double> par_distribution(const Record& record);

/// One turn, judged against someone who forgets nothing.
struct TurnReview {
  std::size_t player = 0;  ///< Whose turn it was.
  Cards cards{};           ///< In the order picked. A pass or a time-out has fewer than a group.
  Duration began_at{};     ///< When the player could first pick.
  Duration ended_at{};     ///< When it matched, missed, was passed or timed out.
  bool matched = false;    ///< Whether its cards matched.
  bool lucky = false;      ///< A match that needed a guess at an unseen card.
  bool slip = false;       ///< A miss where seen cards offered a sure match or foretold the miss.
  /// For a slip, those seen cards. Until the game is over for good, it leaves out what only a peek
  /// showed, and so may be empty.
  Cards overlooked{};
  bool timed_out = false;  ///< Its time ran out.
  std::int64_t turn = 0;   ///< Its index in `review_turns`.

  bool operator==(const TurnReview&) const = default;
};

/// Every turn of a game, finished or not, in order. Takes time in proportion to the moves.
[[nodiscard]] MATCH_API std::vector<TurnReview> review_turns(const Record& record);

/// One card that was turned, and what its player had seen before. A preview or a glimpse counts as
/// one sighting of each card that it shows. So does a peek, but only for the player who peeked.
/// An open card is in sight all the time.
struct PickReview {
  std::int64_t turn = 0;   ///< Its turn's index in `review_turns`, once that turn has ended.
  std::size_t nth = 0;     ///< Which card of its turn it was, from 0.
  std::size_t player = 0;  ///< Who picked it.
  Slot slot{};             ///< Where it lay.
  Face face{};             ///< What it showed.
  Duration time{};         ///< When it was picked.
  Duration time_taken{};   ///< Since the turn's last pick, or since the player could first pick.
  std::int64_t times_seen = 0;  ///< How often it had been face up before this pick.
  /// How long ago the card was last face up. Absent if it never was.
  std::optional<Duration> time_since_seen{};
  std::optional<std::int64_t> turns_since_seen{};  ///< The same in turns.
  /// The same for its partner, which is the most recently seen unmatched card with the same face,
  /// on another side if the board has sides.
  std::optional<Duration> time_since_partner_seen{};
  std::optional<std::int64_t> turns_since_partner_seen{};  ///< The same in turns.
  /// How its turn came out: `matched`, `missed`, `passed` or `turn_timed_out`. Absent if the turn
  /// is unfinished, or the game's end cut it short.
  std::optional<Event::Kind> outcome{};
  /// The partner's slot. If none had been seen, the next card with that face to be picked, if any.
  std::optional<Slot> partner_slot{};

  bool operator==(const PickReview&) const = default;
};

/// Every card turned in a game, in order: flat rows, ready for a data frame.
[[nodiscard]] MATCH_API std::vector<PickReview> review_picks(const Record& record);

/// One player's game, with memory told apart from luck.
struct Review {
  std::int64_t turns = 0;  ///< As `Stats::turns`.
  /// The mean turns of perfect play. Only a solo game without a glimpse has a par, and only where
  /// it is known exactly: see docs/analysis.md.
  std::optional<double> par{};
  std::int64_t lucky_matches = 0;  ///< Turns that were `lucky`.
  std::int64_t slips = 0;          ///< Turns that were a `slip`.

  bool operator==(const Review&) const = default;
};

/// The sums of `review_turns`, indexed by player.
[[nodiscard]] MATCH_API std::vector<Review> review(const Record& record);

}  // namespace match
