// A game as its players see it.
#pragma once

#include <match/event.hpp>
#include <match/rules.hpp>
#include <match/scoring.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace match {

/// What a game is waiting for.
enum class Phase {
  picking,    ///< A pick.
  revealing,  ///< A deadline or `Action::put_away`, while a reveal, preview or glimpse shows.
  over,       ///< Nothing: the game has ended.
};

/// One slot as it looks from above.
struct CardView {
  /// How the card lies.
  enum class State : std::uint8_t {
    face_down,  ///< Its face is secret.
    turned,     ///< Up for this turn, the preview or a glimpse, and not matched.
    matched,    ///< Up for good, from the moment its group is complete.
    open,       ///< Face up by `Rules::face_up`, and free to be picked.
  };

  Slot slot{};                                ///< Where it lies.
  State state = State::face_down;             ///< How it lies.
  std::optional<Face> face{};                 ///< Absent exactly when the card is face down.
  std::optional<std::uint16_t> matched_by{};  ///< Who matched it. Absent until then.
  std::uint8_t side = 0;                      ///< As `Board::side_of`.

  bool operator==(const CardView&) const = default;
};

/// A snapshot of all that is public and nothing else: safe to draw, or to send to any player.
struct MATCH_API View {
  Rules rules{};                         ///< The rules that the game is played by.
  Grid grid{};                           ///< The board's shape.
  std::size_t group_size = 2;            ///< Cards in a match.
  std::vector<CardView> cards{};         ///< Indexed by `Slot::index`.
  Cards turned{};                        ///< This turn's cards, until they are put away.
  std::vector<std::size_t> remaining{};  ///< Unmatched cards of each face, indexed by its id.
  std::size_t groups_found = 0;          ///< Matches made by all players.
  std::size_t groups_left = 0;           ///< Matches still to make.

  Phase phase = Phase::picking;    ///< What the game is waiting for.
  std::optional<Ending> ending{};  ///< Present exactly when the phase is `over`.
  std::size_t player = 0;          ///< Who has the turn. It moves on when a reveal ends.
  std::vector<Stats> players{};    ///< Indexed by player.
  std::int64_t turns = 0;          ///< Turns taken by all players.
  bool assisted = false;           ///< Whether anyone has peeked or had help.

  Duration now{};                            ///< The latest time given. It stops at the game's end.
  Duration time_used{};                      ///< `now`, less the time that the clock was stopped.
  std::optional<Duration> time_left{};       ///< Never below 0. Absent without a limit.
  std::optional<Duration> next_deadline{};   ///< When `Game::advance` will next have an event.
  bool previewing = false;                   ///< Whether the reveal that is showing is the preview.
  std::optional<Duration> turn_time_left{};  ///< Absent unless a turn's clock has started.
  bool glimpsing = false;                    ///< Whether the reveal that is showing is a glimpse.
  /// Whether the game has ended but a grant may reopen it, which `Action::close` rules out.
  bool can_reopen = false;
  bool sides = false;  ///< Whether the board has sides, so that a turn takes a card from each.

  /// How many slots one `Action::pick` names: a whole group if they are picked together, or else 1.
  [[nodiscard]] std::size_t cards_per_pick() const {
    return rules.picking == Picking::together ? group_size : 1;
  }
  /// The board and the players as lines of text, for people to read. Its layout may change.
  [[nodiscard]] std::string to_text() const;

  bool operator==(const View&) const = default;
};

}  // namespace match
