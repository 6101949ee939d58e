// The one state machine: actions go in, events and views come out.
#pragma once

#include <match/action.hpp>
#include <match/board.hpp>
#include <match/detail/judge.hpp>
#include <match/detail/state.hpp>
#include <match/event.hpp>
#include <match/rules.hpp>
#include <match/view.hpp>

#include <cstddef>
#include <optional>
#include <span>

namespace match {
class Record;

namespace detail {
class Step;
class TurnReviewer;
}  // namespace detail

/// What came of an action. True if it was accepted.
struct Outcome {
  Events events;               ///< Even if refused: a deadline may have passed before the action.
  std::optional<Error> error;  ///< Why it was refused, if it was.

  /// Whether the action was accepted.
  explicit operator bool() const { return !error.has_value(); }
};

/// A game of Memory. A plain value: copy it to keep a position. It has no clock, so each call takes
/// the time since the game began. Time never goes back: an earlier time counts as the latest one.
/// The calls return every event, in order: those of the start, such as the preview's cards, come
/// with the first. Playing a game that has been moved from aborts.
class MATCH_API Game {
 public:
  /// A game at time 0 with player 0 to move, whose cards lie as the rules say.
  /// Fails with `bad_rules`, or with `bad_board` for a board that has been moved from.
  static Result<Game> start(Board board, const Rules& rules = {});

  /// Advances to `now`, then makes the move. A refused move changes nothing but the time.
  /// A game without a clock or timed reveals can leave `now` out.
  Outcome apply(const Action& action, Duration now = {});
  /// `apply` for a host, with an action that a client sent. It is made as `seat`, whatever name it
  /// bears. Refuses a grant, a glimpse or a close with `help_forbidden`, and putting away what is
  /// timed with `reveal_showing`.
  Outcome apply_from(std::size_t seat, const Action& action, Duration now = {});
  /// Lets time pass: ends each timed reveal or turn that is due, and the game at its limit.
  Events advance(Duration now);

  /// Whether `apply` would accept this action if no time passed.
  [[nodiscard]] Result<void> can_apply(const Action& action) const;
  /// Whether this card may be the turn's next. When picking together, `named` holds the cards that
  /// the player has chosen so far, so that each can be judged as it is entered.
  [[nodiscard]] Result<void> can_pick(Slot slot, std::span<const Slot> named = {}) const;
  /// Every slot that `can_pick` allows, in order. Allocates nothing.
  [[nodiscard]] ShortList<Slot, max_cards> pickable(std::span<const Slot> named = {}) const;

  /// Cards that are sure to make this turn a match, as `Knowledge::sure_match` gives
  /// them. It is for the player who has the turn, and counts their peek.
  [[nodiscard]] Cards hint() const;

  /// What players may see.
  [[nodiscard]] View view() const { return seen_; }
  /// The view without a copy, for loops that must be fast. It changes as the game does.
  [[nodiscard]] const View& live_view() const& { return seen_; }
  /// A temporary game returns a copy.
  [[nodiscard]] View live_view() const&& { return seen_; }
  /// `View::phase`, without building a view.
  [[nodiscard]] Phase phase() const { return seen_.phase; }
  /// `View::now`, without building a view.
  [[nodiscard]] Duration now() const { return seen_.now; }
  /// `View::next_deadline`, without building a view. An event loop can sleep until then.
  [[nodiscard]] std::optional<Duration> next_deadline() const { return seen_.next_deadline; }
  /// The board with every face, once the game is over for good, or for the player who has the turn
  /// while their peek is open. Otherwise fails with `board_hidden`. See `View::can_reopen`.
  [[nodiscard]] Result<Board> board() const;

  bool operator==(const Game&) const = default;

 private:
  friend detail::Step;  // one call's changes to the game
  friend detail::TurnReviewer;
  friend Record;

  Game(Board board, const Rules& rules);

  [[nodiscard]] Result<void> can_apply(const Action& action, detail::Sender sender) const;
  Outcome apply(const Action& action, detail::Sender sender, Duration now);

  Board board_;
  // All that is public. A face gets into it only by being turned up, so no view can leak one.
  View seen_;
  detail::State state_;
  detail::Judge judge_;
};

}  // namespace match
