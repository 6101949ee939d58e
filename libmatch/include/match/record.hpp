// Saving, resuming and replaying. The text format is in docs/records.md.
#pragma once

#include <match/game.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace match {

/// The longest text that a record saves or loads. A move takes about 25 bytes.
inline constexpr std::size_t max_record_bytes = std::size_t{32} << 20;

/// An accepted action and when it was made.
struct Move {
  Action action;    ///< What was done.
  Duration time{};  ///< When.

  bool operator==(const Move&) const = default;
};

/// A game that keeps its history. Play through it instead of through a `Game`.
/// It gives the whole board away, so keep it and its text from players who might cheat.
/// Playing, saving or reviewing a record that has been moved from aborts.
class MATCH_API Record {
 public:
  /// A front end's own keys and values, such as a player's name. Any bytes are kept.
  using Notes = std::map<std::string, std::string, std::less<>>;

  /// As `Game::start`.
  static Result<Record> start(Board board, const Rules& rules = {});
  /// Reads what `save` wrote, in this or any earlier release, by playing it through a `Game`. Fails
  /// with `bad_record`, `newer_record` or `record_too_large`; the message names the line.
  static Result<Record> load(std::string_view text);
  /// The record as text. Its clock stands at the latest time that the record was given.
  /// Fails with `record_too_large` rather than write what would not load.
  [[nodiscard]] Result<std::string> save() const;

  /// As `Game::apply`, keeping the action if it is accepted.
  Outcome apply(const Action& action, Duration now = {});
  /// As `Game::apply_from`.
  Outcome apply_from(std::size_t seat, const Action& action, Duration now = {});
  /// As `Game::advance`.
  Events advance(Duration now);

  /// A copy of the game in which the cards that no event has shown are shuffled again, each within
  /// its side, for a bot that searches. Every order is equally likely, so the copy gives nothing
  /// away. Cards seen only by a peek are shuffled too. The copy's board has no seed.
  [[nodiscard]] Record resampled(Seed seed) const;

  /// The game as it stands. To resume it, run your clock on from its `now()`.
  [[nodiscard]] const Game& game() const& { return game_; }
  /// The game before any move. To replay, apply `moves()` to it, then advance to `game().now()`.
  [[nodiscard]] Game opening() const;
  /// Every accepted action, in order.
  [[nodiscard]] const std::vector<Move>& moves() const& { return moves_; }
  /// Every event that the calls so far have returned, in order. It brings a bot or a screen up to
  /// date.
  [[nodiscard]] std::vector<Event> events() const;
  /// The board, with every face.
  [[nodiscard]] const Board& board() const& { return board_; }
  /// The rules it is played by.
  [[nodiscard]] Rules rules() const { return rules_; }
  /// The notes, to read or change.
  [[nodiscard]] Notes& notes() & { return notes_; }
  /// The notes, to read.
  [[nodiscard]] const Notes& notes() const& { return notes_; }

  ///@{
  /// A temporary record returns copies, so that they cannot dangle.
  [[nodiscard]] Game game() const&& { return game_; }
  [[nodiscard]] std::vector<Move> moves() const&& { return moves_; }
  [[nodiscard]] Board board() const&& { return board_; }
  [[nodiscard]] Notes notes() const&& { return notes_; }
  ///@}

  bool operator==(const Record&) const = default;

 private:
  Record(Board board, const Rules& rules, Game game);

  Outcome apply(const Action& action, detail::Sender sender, Duration now);
  /// Whether the events of the start are still to come, with the first call.
  [[nodiscard]] bool is_untold() const { return game_.state_.opening == detail::Opening::untold; }

  Board board_;
  Rules rules_;
  Game game_;
  std::vector<Move> moves_;
  Notes notes_;
};

}  // namespace match
