// Many games between bots, as rows of numbers.
#pragma once

#include <match/autoplay.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace match {

/// Makes a new bot for each game, from a seed.
class BotMaker {
 public:
  using Function = std::function<Result<std::unique_ptr<Bot>>(Seed)>;  ///< What it can hold.

  /// An empty maker, which fails with `bad_rules`.
  BotMaker() = default;
  /// From any function that makes a bot from a seed.
  template <class Make>
  requires(!std::same_as<Make, BotMaker>) && std::convertible_to<Make, Function> BotMaker(Make make)
      : make_(std::move(make)) {}
  /// Makes each a `MemoryBot`.
  explicit BotMaker(const Memory& memory) : memory_(memory) {}

  /// A new bot.
  Result<std::unique_ptr<Bot>> operator()(Seed seed) const {
    if (memory_) return make_bot(*memory_, seed);
    if (make_) return make_(seed);
    return Error{ErrorCode::bad_rules, "A bot maker is empty."};
  }
  /// Whether it is not empty.
  explicit operator bool() const { return memory_ || make_; }
  /// The memory that it was made from, if any. `simulate` can play such bots without making them.
  [[nodiscard]] std::optional<Memory> memory() const { return memory_; }

 private:
  Function make_;
  std::optional<Memory> memory_;
};

/// Makes bots as `make_bot` does. For an invalid level or memory, the maker returns the error.
[[nodiscard]] MATCH_API BotMaker bot_maker(std::string_view level);
/// The same for a memory.
[[nodiscard]] MATCH_API BotMaker bot_maker(const Memory& memory);

/// What `simulate` plays.
struct SimulationOptions {
  Grid grid{};                 ///< The shape of every board.
  std::size_t group_size = 2;  ///< Cards in a match.
  Rules rules{};               ///< `rules.players` must equal the number of bots.
  AutoplayOptions autoplay{};  ///< How each game is played out.
  bool sides = false;          ///< Whether the boards have sides.
};

/// One player's part in one game. The counts are as in `Stats`.
struct SimulationRow {
  Seed seed{0};                 ///< The seed of the board.
  std::size_t player = 0;       ///< The seat.
  std::int64_t turns = 0;       ///< Turns taken.
  std::int64_t matches = 0;     ///< Turns that matched.
  std::int64_t misses = 0;      ///< Turns that missed.
  std::int64_t slips = 0;       ///< Misses that memory could have prevented.
  Duration time_used{};         ///< Time spent on those turns.
  Ending ending = Ending::won;  ///< How the game ended.

  bool operator==(const SimulationRow&) const = default;
};

/// The board seeds for a run of games. Runs with different seeds are independent, and a longer run
/// begins with the games of a shorter one.
[[nodiscard]] MATCH_API std::vector<Seed> simulation_seeds(Seed run, std::size_t games);

/// Plays a game on the board of each seed, and gives a row for each game and player, in that order.
/// On the board of seed s, the bot of player p has the seed `8 * s + p`. Fails as making a board,
/// a game or a bot does, or as `autoplay` does, and then names the seed.
MATCH_API Result<std::vector<SimulationRow>> simulate(const std::vector<BotMaker>& bots,
                                                      std::span<const Seed> seeds,
                                                      const SimulationOptions& options = {});

}  // namespace match
