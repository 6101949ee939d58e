#pragma once

#include <match/timing.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace match {

/// The most players a game can have.
inline constexpr std::size_t max_players = 8;

/// How a turn's cards are chosen.
enum class Picking {
  one_at_a_time,  ///< Each card shows as it is picked, as at a table.
  together,       ///< All are named before any shows, and the turn is accepted or refused whole.
};

/// Which misses cost a life. A pass or a time-out always does.
enum class LifeLostOn {
  miss,  ///< Every miss.
  slip,  ///< Only a miss that memory could have prevented, so bad luck costs nothing.
};

/// Which cards lie open: every view has their faces, and they are picked like any other.
enum class FaceUp {
  none,        ///< All are hidden, as in Memory.
  first_side,  ///< Those of side 0, such as the questions. It needs a board with sides.
  all,         ///< The game tests knowledge and not memory, so every miss is a slip.
};

/// How a board is played. The default is the table game for one player, with no clock.
struct MATCH_API Rules {
  Picking picking = Picking::one_at_a_time;  ///< How a turn's cards are chosen.
  std::size_t players = 1;                   ///< 1 to `max_players`. Players are numbered from 0.
  bool match_keeps_turn = true;              ///< Whether the player who makes a match goes again.
  bool peek_allowed = false;                 ///< Whether `Action::peek` is accepted.
  TimeLimit time_limit{};                    ///< One clock for all players.
  Reveal match_reveal{};             ///< After a match. The last match ends the game at once.
  Reveal miss_reveal{};              ///< After a miss.
  bool reveal_pauses_clock = false;  ///< Whether reveals are left out of the time used.
  /// Opens the game with every card up. The time limit starts afterwards.
  Reveal preview{};

  // A player with no life or no turn left is out. The others play on, even the last one alone.
  std::optional<std::int64_t> lives{};         ///< For each player, at least 1.
  LifeLostOn life_lost_on = LifeLostOn::miss;  ///< Which misses cost a life.
  std::optional<std::int64_t> turn_limit{};    ///< Turns for each player, at least 1.
  /// The time for one turn, from when its player can first pick. Once every player who is still in
  /// has timed out in a row, this clock waits for the next pick, or for `Action::restart_clock`.
  std::optional<Duration> turn_time{};

  /// Whether `Action::grant` and `Action::glimpse` are accepted.
  bool help_allowed = false;

  FaceUp face_up = FaceUp::none;  ///< Which cards lie open from the start.

  /// Added to the time left as a match is made, and so negative for a penalty. It needs a time
  /// limit. A penalty that uses up the time ends the game, unless that match clears the board.
  Duration time_per_match{};
  Duration time_per_miss{};  ///< The same for a miss, a pass or a time-out.

  /// Fails with `bad_rules` if a field is out of range.
  [[nodiscard]] Result<void> check() const;

  bool operator==(const Rules&) const = default;
};

/// The rules of the three terminal games.
namespace presets {

/// `match-slots`: 30 seconds a pair, and every turn shows for 3 seconds.
inline constexpr Rules match_slots{
    .picking = Picking::together,
    .time_limit = TimeLimit::per_group(std::chrono::seconds{30}),
    .match_reveal = Reveal::timed(std::chrono::seconds{3}),
    .miss_reveal = Reveal::timed(std::chrono::seconds{3}),
};

/// `match-coords`: no clock, and every turn shows until the player goes on.
inline constexpr Rules coords{
    .picking = Picking::together,
    .match_reveal = Reveal::until_put_away(),
    .miss_reveal = Reveal::until_put_away(),
};

/// `match-digits`: no clock and no reveal, but the player may peek.
inline constexpr Rules digits{.picking = Picking::together, .peek_allowed = true};

}  // namespace presets
}  // namespace match
