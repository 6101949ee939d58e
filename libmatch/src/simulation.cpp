#include <match/detail/words.hpp>
#include <match/simulation.hpp>

#include <string>
#include <utility>

namespace match {
namespace {

Result<Game> start(Seed seed, const SimulationOptions& options) {
  auto board = Board::deal_on(options.grid, seed, options.group_size);
  if (!board) return board.error();
  return Game::start(*std::move(board), options.rules);
}

/// The bots of one game after another.
class Table {
 public:
  explicit Table(const std::vector<BotMaker>& makers)
      : makers_(makers), owned_(makers.size()), bots_(makers.size()) {}

  Result<void> seat(Seed board) {
    for (std::size_t player = 0; player < makers_.size(); ++player) {
      if (!makers_[player]) return Error{ErrorCode::bad_rules, "A bot maker is empty."};
      auto bot = makers_[player](Seed{board.value() * max_players + player});
      if (!bot) return bot.error();
      owned_[player] = *std::move(bot);
      bots_[player] = owned_[player].get();
    }
    return {};
  }

  [[nodiscard]] const std::vector<Bot*>& bots() const { return bots_; }

 private:
  const std::vector<BotMaker>& makers_;
  std::vector<std::unique_ptr<Bot>> owned_;
  std::vector<Bot*> bots_;
};

}  // namespace

BotMaker bot_maker(std::string_view level) {
  return [name = std::string(level)](Seed seed) { return make_bot(name, seed); };
}

BotMaker bot_maker(const Memory& memory) {
  return [memory](Seed seed) { return make_bot(memory, seed); };
}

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
  Table table(bots);
  for (const Seed seed : seeds) {
    auto game = start(seed, options);
    if (!game) return game.error();
    if (const auto seated = table.seat(seed); !seated) return seated.error();
    if (const auto played = autoplay(*game, table.bots(), options.autoplay); !played) {
      return Error{played.error().code,
                   "Seed " + std::to_string(seed.value()) + ": " + played.error().message};
    }
    const View& view = game->live_view();
    for (std::size_t player = 0; player < bots.size(); ++player) {
      const Stats& stats = view.players[player];
      rows.push_back({seed, player, stats.turns, stats.matches, stats.misses, stats.slips,
                      stats.time_used, view.ending.value_or(Ending::won)});
    }
  }
  return rows;
}

}  // namespace match
