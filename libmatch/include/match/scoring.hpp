// What players did, and ways to rank them by it. A game knows nothing of scores.
#pragma once

#include <match/timing.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace match {

/// One player's statistics.
struct MATCH_API Stats {
  std::int64_t turns = 0;               ///< Matches, misses, passes and time-outs together.
  std::int64_t matches = 0;             ///< Groups found.
  std::int64_t misses = 0;              ///< Turns whose cards differed.
  std::int64_t passes = 0;              ///< Turns given up.
  std::int64_t streak = 0;              ///< Matches since the last turn without one.
  std::int64_t best_streak = 0;         ///< The longest streak so far.
  std::int64_t streak_matches = 0;      ///< Matches that directly followed another of their own.
  Duration time_used{};                 ///< Time on the clock during their turns.
  std::optional<Duration> time_left{};  ///< On the one clock that all players share, if any.
  bool resigned = false;                ///< Whether they have left the game.
  std::int64_t timeouts = 0;            ///< Turns whose time ran out.
  std::optional<std::int64_t> lives_left{};  ///< Absent without `Rules::lives`.
  std::optional<std::int64_t> turns_left{};  ///< Absent without `Rules::turn_limit`.
  std::int64_t slips = 0;                    ///< Misses that the cards seen could have avoided.
  bool cleared = false;  ///< Whether they made the match that cleared the board.

  /// Whether they have no life or no turn left. They keep their matches.
  [[nodiscard]] bool out() const { return lives_left == 0 || turns_left == 0; }
  /// Matches per turn, from 0 to 1. Absent before the first turn.
  [[nodiscard]] std::optional<double> accuracy() const;
  /// `accuracy` as a whole percentage, rounded half up.
  [[nodiscard]] std::optional<int> accuracy_percent() const;

  bool operator==(const Stats&) const = default;
};

/// A way to score: any function of the statistics, and which way is better.
struct Scoring {
  /// Which scores win.
  enum class Direction {
    higher_wins,  ///< As with points.
    lower_wins,   ///< As with turns.
  };

  std::function<std::optional<double>(const Stats&)> score;  ///< Absent means no score yet.
  Direction direction = Direction::higher_wins;              ///< Which scores win.
  /// The players for whom this is true rank below the rest, whatever their scores, and among
  /// themselves by their matches. It may be empty.
  std::function<bool(const Stats&)> ranks_last{};
  /// Whether more matches rank above fewer, before anything else is compared.
  bool matches_first = false;
};

/// The built-in ways to score. None of them rewards being knocked out, which means being `out`
/// without having `cleared` the board.
namespace scoring {

/// What `points` awards and takes away.
struct Points {
  double per_match = 100;      ///< For each match.
  double streak_bonus = 50;    ///< For each of `Stats::streak_matches`.
  double miss_penalty = 10;    ///< Taken for each miss.
  double per_second_left = 1;  ///< For each whole second left, unless resigned or knocked out.
};

/// Turns taken, absent before the first; lower wins. Matches come first, and among players with
/// as many, whoever is knocked out ranks last.
[[nodiscard]] MATCH_API Scoring fewest_turns();
/// `Stats::accuracy`; higher wins. It ranks as `fewest_turns` does.
[[nodiscard]] MATCH_API Scoring accuracy();
/// Matches made, as at a table; higher wins.
[[nodiscard]] MATCH_API Scoring groups_found();
/// Points for matches, streaks and time, less a penalty for misses; higher wins. Whoever is
/// knocked out without a match ranks last.
[[nodiscard]] MATCH_API Scoring points(Points weights = {});

}  // namespace scoring

/// One player's place.
struct Standing {
  std::size_t player = 0;  ///< The index into the list that was ranked.
  std::size_t rank = 1;    ///< From 1. Tied players share a rank, and the next is skipped: 1, 1, 3.
  std::optional<double> score{};  ///< Absent if the scoring gives none yet.

  bool operator==(const Standing&) const = default;
};

/// Ranks the players of one game or of several, best first. A score that is absent or NaN ranks
/// below any number, and a player who resigned ranks below all who did not.
[[nodiscard]] MATCH_API std::vector<Standing> standings(std::span<const Stats> players,
                                                        const Scoring& scoring);

}  // namespace match
