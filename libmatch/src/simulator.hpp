// A fast engine for the common simulation. Its rows are exactly those of `Game` and `MemoryBot`.
#pragma once

#include <match/simulation.hpp>

#include <memory>
#include <vector>

namespace match::detail {

/// The seed of a player's bot, on the board of this seed.
constexpr Seed bot_seed(Seed board, std::size_t player) {
  return Seed{board.value() * max_players + player};
}

class Simulator {
 public:
  /// Null unless it can play these games: valid ones between memories, with no time passing, on up
  /// to 64 cards in pairs that lie face down and are picked one at a time.
  static std::unique_ptr<Simulator> make(const std::vector<BotMaker>& bots,
                                         const SimulationOptions& options);
  virtual ~Simulator() = default;

  /// Appends a row for each player. Returns false instead if the game grows so long that `autoplay`
  /// might give up on it, or be stopped.
  virtual bool play(Seed seed, std::vector<SimulationRow>& rows) = 0;
};

}  // namespace match::detail
