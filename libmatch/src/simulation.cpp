#include <match/detail/words.hpp>
#include <match/simulation.hpp>

#include <array>
#include <string>
#include <utility>

#include "simulator.hpp"

namespace match {
namespace {

/// Plays one game by the plain rules, and appends its rows.
Result<void> play(const std::vector<BotMaker>& makers, Seed seed, const SimulationOptions& options,
                  std::vector<SimulationRow>& rows) {
  auto board = Board::deal_on(options.grid, seed, options.group_size, options.sides);
  if (!board) return board.error();
  auto game = Game::start(*std::move(board), options.rules);
  if (!game) return game.error();
  std::array<std::unique_ptr<Bot>, max_players> owned;
  std::vector<Bot*> bots(makers.size());
  for (std::size_t player = 0; player < makers.size(); ++player) {
    auto bot = makers[player](detail::bot_seed(seed, player));
    if (!bot) return bot.error();
    owned[player] = *std::move(bot);
    bots[player] = owned[player].get();
  }
  if (const auto played = autoplay(*game, bots, options.autoplay); !played) {
    return Error{played.error().code,
                 "Seed " + std::to_string(seed.value()) + ": " + played.error().message};
  }
  const View& view = game->live_view();
  for (std::size_t player = 0; player < bots.size(); ++player) {
    const Stats& stats = view.players[player];
    rows.push_back({seed, player, stats.turns, stats.matches, stats.misses, stats.slips,
                    stats.time_used, view.ending.value_or(Ending::won)});
  }
  return {};
}

}  // namespace

BotMaker bot_maker(std::string_view level) {
  if (const auto memory = parse_level(level)) return BotMaker(*memory);
  return [name = std::string(level)](Seed seed) { return make_bot(name, seed); };
}

BotMaker bot_maker(const Memory& memory) { return BotMaker(memory); }

std::vector<Seed> simulation_seeds(Seed run, std::size_t games) {
  // Mixing sets the runs so far apart that none reaches the next.
  const std::uint64_t first = detail::mix(run.value());
  std::vector<Seed> seeds;
  seeds.reserve(games);
  for (std::size_t game = 0; game < games; ++game) seeds.emplace_back(first + game);
  return seeds;
}

Result<std::vector<SimulationRow>> simulate(const std::vector<BotMaker>& bots,
                                            std::span<const Seed> seeds,
                                            const SimulationOptions& options) {
  if (bots.size() != options.rules.players) {
    return Error{ErrorCode::bad_rules, "A simulation needs one bot for each player."};
  }
  std::vector<SimulationRow> rows;
  rows.reserve(seeds.size() * bots.size());
  const auto simulator = detail::Simulator::make(bots, options);
  for (const Seed seed : seeds) {
    if (options.autoplay.should_stop && options.autoplay.should_stop()) {
      return Error{ErrorCode::no_progress, "The simulation was stopped."};
    }
    if (simulator && simulator->play(seed, rows)) continue;
    if (const auto played = play(bots, seed, options, rows); !played) return played.error();
  }
  return rows;
}

}  // namespace match
