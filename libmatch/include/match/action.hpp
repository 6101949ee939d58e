#pragma once

#include <match/deal.hpp>
#include <match/grid.hpp>
#include <match/short_list.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>

namespace match {

/// A move, as a value. Making one never fails: the game judges it.
class Action {
 public:
  /// One for each of the next functions. Later releases may add kinds.
  enum class Kind { pick, put_away, pass, peek, resign, restart_clock };

  /// Turns one card, when picking one at a time.
  static Action pick(Slot slot) { return pick(std::span<const Slot>(&slot, 1)); }
  /// Turns a whole group, when picking together.
  static Action pick(std::initializer_list<Slot> group) {
    return pick(std::span<const Slot>(group.begin(), group.size()));
  }
  static Action pick(std::span<const Slot> group) {
    Action action(Kind::pick);
    for (const Slot slot : group) {
      if (action.slots_.size() < kept_slots) action.slots_.push_back(slot);
    }
    return action;
  }
  /// Ends a reveal or the preview now.
  static Action put_away() { return Action(Kind::put_away); }
  /// Gives up the turn and hides any card it has shown. It counts as a turn.
  static Action pass() { return Action(Kind::pass); }
  /// Opens `Game::board` until the next move, and marks the game as assisted. It is no turn.
  static Action peek() { return Action(Kind::peek); }
  /// Leaves the game. The others play on while two remain.
  static Action resign() { return Action(Kind::resign); }
  /// Starts a turn's clock that is waiting because everyone timed out. It is no turn.
  static Action restart_clock() { return Action(Kind::restart_clock); }

  /// The action of a kind that is known only at run time, as from a network. Fails with
  /// `wrong_card_count` if one that is no pick has cards, and with `bad_text` for an unknown kind.
  static Result<Action> make(Kind kind, std::span<const Slot> picks = {}) {
    if (kind == Kind::pick) return pick(picks);
    if (kind < Kind::pick || kind > Kind::restart_clock) {
      return Error{ErrorCode::bad_text, "That is no kind of action."};
    }
    if (!picks.empty()) return Error{ErrorCode::wrong_card_count, "Only a pick has slots."};
    return Action(kind);
  }

  /// The same move in one player's name, refused unless it is their turn. Only `resign` and
  /// `restart_clock` are allowed out of turn. Without a name, a move is made by whoever has the
  /// turn.
  [[nodiscard]] Action by(std::size_t player) const {
    Action named = *this;
    named.player_ = player;
    return named;
  }

  /// Which move it is.
  [[nodiscard]] Kind kind() const { return kind_; }
  /// The cards of a pick. A temporary gives a copy, so they cannot dangle.
  [[nodiscard]] std::span<const Slot> picks() const& { return {slots_.data(), slots_.size()}; }
  [[nodiscard]] auto picks() const&& { return slots_; }
  /// The player given to `by`, if any.
  [[nodiscard]] std::optional<std::size_t> player() const { return player_; }

  bool operator==(const Action&) const = default;

 private:
  // One more than any turn takes, so that a longer pick is refused and not cut to fit.
  static constexpr std::size_t kept_slots = max_group_size + 1;

  explicit Action(Kind kind) : kind_(kind) {}

  Kind kind_;
  ShortList<Slot, kept_slots> slots_;
  std::optional<std::size_t> player_;
};

}  // namespace match
