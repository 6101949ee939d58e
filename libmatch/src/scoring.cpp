#include <match/scoring.hpp>

#include <algorithm>
#include <cmath>

namespace match {

std::optional<double> Stats::accuracy() const {
  if (turns <= 0) return std::nullopt;
  return static_cast<double>(matches) / static_cast<double>(turns);
}

std::optional<int> Stats::accuracy_percent() const {
  if (turns <= 0) return std::nullopt;
  // Multiplying first keeps an exact half exact.
  const double percent = 100 * static_cast<double>(matches) / static_cast<double>(turns);
  return static_cast<int>(std::lround(std::clamp(percent, 0.0, 100.0)));
}

namespace scoring {
namespace {

bool knocked_out(const Stats& stats) { return stats.out() && !stats.cleared; }

}  // namespace

Scoring fewest_turns() {
  return {[](const Stats& stats) {
            return stats.turns > 0 ? std::optional(static_cast<double>(stats.turns)) : std::nullopt;
          },
          Scoring::Direction::lower_wins, knocked_out, true};
}

Scoring accuracy() {
  return {&Stats::accuracy, Scoring::Direction::higher_wins, knocked_out, true};
}

Scoring groups_found() {
  return {[](const Stats& stats) { return static_cast<double>(stats.matches); }};
}

Scoring points(Points weights) {
  const auto score = [weights](const Stats& stats) {
    const bool lost = stats.resigned || knocked_out(stats);
    const Duration left = lost ? Duration{} : stats.time_left.value_or(Duration{});
    return weights.per_match * static_cast<double>(stats.matches) +
           weights.streak_bonus * static_cast<double>(stats.streak_matches) -
           weights.miss_penalty * static_cast<double>(stats.misses) +
           weights.per_second_left * static_cast<double>(left / std::chrono::seconds{1});
  };
  // Passing one's lives away scores 0, which would beat an opponent whose misses cost more.
  const auto gave_up = [](const Stats& stats) { return knocked_out(stats) && stats.matches == 0; };
  return {score, Scoring::Direction::higher_wins, gave_up};
}

}  // namespace scoring

std::vector<Standing> standings(std::span<const Stats> players, const Scoring& scoring) {
  std::vector<Standing> table;
  std::vector<bool> last;
  for (std::size_t player = 0; player < players.size(); ++player) {
    auto score = scoring.score ? scoring.score(players[player]) : std::nullopt;
    if (score && std::isnan(*score)) score.reset();
    table.push_back({.player = player, .score = score});
    last.push_back(scoring.ranks_last && scoring.ranks_last(players[player]));
  }
  const auto ahead = [&](const Standing& a, const Standing& b) {
    const bool b_resigned = players[b.player].resigned;
    if (players[a.player].resigned != b_resigned) return b_resigned;
    const std::int64_t a_matches = players[a.player].matches;
    const std::int64_t b_matches = players[b.player].matches;
    if (scoring.matches_first && a_matches != b_matches) return a_matches > b_matches;
    if (last[a.player] != last[b.player]) return !last[a.player];
    if (last[a.player]) return a_matches > b_matches;
    if (!a.score || !b.score) return a.score && !b.score;
    return scoring.direction == Scoring::Direction::lower_wins ? *a.score < *b.score
                                                               : *a.score > *b.score;
  };
  std::stable_sort(table.begin(), table.end(), ahead);
  for (std::size_t place = 1; place < table.size(); ++place) {
    table[place].rank = ahead(table[place - 1], table[place]) ? place + 1 : table[place - 1].rank;
  }
  return table;
}

}  // namespace match
