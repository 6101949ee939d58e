#include <match/fitting.hpp>
#include <match/simulation.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "card_count.hpp"

namespace match {
namespace {

// It plays the games that the chance needs, and then more while they are cheap.
constexpr double fewest_games = 200;
constexpr double games_beyond_the_limit = 5;  // or within it, whichever is rarer
constexpr double ample_games = 2000;
constexpr double ample_turns = 200'000;
constexpr double most_turns = 2'000'000;
constexpr std::size_t games_at_once = 10;

/// The least number that this share of the counts do not exceed.
std::int64_t quantile(std::vector<std::int64_t>& counts, double share) {
  const double rank = std::ceil(share * static_cast<double>(counts.size()));
  const auto nth = counts.begin() + static_cast<std::ptrdiff_t>(rank) - 1;
  std::nth_element(counts.begin(), nth, counts.end());
  return *nth;
}

/// The turns that may be spent by the end of one more game. The allowance grows with each game,
/// so that work which would go far over `most_turns` is refused near its start.
double allowance(double games_played, double games_needed) {
  constexpr double head_start = 20;
  return most_turns * std::min(1.0, (games_played + head_start) / games_needed);
}

std::vector<Seed> seeds_from(std::size_t first) {
  std::vector<Seed> seeds;
  while (seeds.size() < games_at_once) seeds.emplace_back(first + seeds.size());
  return seeds;
}

Error too_much_work() {
  return {ErrorCode::no_progress,
          "No fair limit can be found in reasonable time: the memory is too weak for this board, "
          "or the chance is too near 0 or 1."};
}

}  // namespace

Result<FairLimits> fair_limits(const Memory& memory, std::size_t cards, const Rules& rules,
                               double chance, std::size_t group_size, bool sides) {
  if (!detail::is_card_count(cards, group_size)) return detail::card_count_error(cards, group_size);
  if (const auto checked = rules.check(); !checked) return checked.error();
  if (const auto checked = memory.check(); !checked) return checked.error();
  if (!(chance > 0 && chance < 1)) {
    return Error{ErrorCode::bad_rules, "The chance must be over 0 and under 1, such as 0.75."};
  }
  SimulationOptions options{*Grid::make(1, static_cast<int>(cards)), group_size, rules, {}, sides};
  options.rules.lives.reset();
  options.rules.time_per_match = options.rules.time_per_miss = {};
  const std::vector<BotMaker> bots(rules.players, bot_maker(memory));
  const auto players = static_cast<double>(rules.players);
  const double games_needed =
      std::max(fewest_games, games_beyond_the_limit / std::min(chance, 1 - chance));

  const auto lost =
      rules.life_lost_on == LifeLostOn::slip ? &SimulationRow::slips : &SimulationRow::misses;
  std::vector<std::int64_t> losses;
  std::vector<std::int64_t> turns;
  double spent = 0;
  const auto played = [&] { return static_cast<double>(turns.size()) / players; };
  const auto is_enough = [&] {
    return played() >= games_needed && (played() >= ample_games || spent >= ample_turns);
  };
  while (!is_enough()) {
    const double left = (allowance(played(), games_needed) - spent) / players;
    if (left < 1) return too_much_work();
    options.rules.turn_limit = options.autoplay.give_up_after = static_cast<std::int64_t>(left);
    const auto rows = simulate(bots, seeds_from(turns.size() / rules.players), options);
    if (!rows) return rows.error().code == ErrorCode::no_progress ? too_much_work() : rows.error();
    for (const SimulationRow& row : *rows) {
      if (row.player == 0 && is_enough()) break;
      if (row.turns == options.rules.turn_limit) return too_much_work();
      losses.push_back(row.*lost);
      turns.push_back(row.turns);
      spent += static_cast<double>(row.turns);
    }
  }
  return FairLimits{quantile(losses, chance) + 1,
                    std::max<std::int64_t>(quantile(turns, chance), 1)};
}

}  // namespace match
