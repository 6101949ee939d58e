#pragma once

#include <match/deal.hpp>
#include <match/detail/slot_set.hpp>
#include <match/grid.hpp>
#include <match/short_list.hpp>
#include <match/timing.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace match {

/// The most cards that a game's glimpses may show in all. Each is an event, so this bounds the
/// memory that a short record can take.
inline constexpr std::size_t max_glimpsed_cards = 100'000;

/// What `Action::grant` adds. No amount may be negative, and at least one must be over 0.
struct Grant {
  Duration time{};         ///< To the clock that all players share.
  std::int64_t lives = 0;  ///< To one player's lives.
  std::int64_t turns = 0;  ///< To one player's turn limit.
  /// If it reopens the game, whether the clocks wait for the next move. They always do if the grant
  /// is made with no time, or with one before the game's end.
  bool clocks_wait = false;

  bool operator==(const Grant&) const = default;
};

/// A move, as a value. Any move can be made; `Game::apply` decides whether to accept it.
class Action {
 public:
  /// Each kind is made by the function of that name, below. Later releases may add kinds.
  enum class Kind {
    pick,           ///< Turns cards.
    put_away,       ///< Ends a reveal.
    pass,           ///< Gives up the turn.
    peek,           ///< Looks at every face.
    resign,         ///< Leaves the game.
    restart_clock,  ///< Starts a clock that waits.
    grant,          ///< Adds to a limit.
    glimpse,        ///< Shows cards to everyone.
    close,          ///< Ends a lost game for good.
  };

  /// Turns one card, when picking one at a time.
  static Action pick(Slot slot) { return pick(std::span<const Slot>(&slot, 1)); }
  /// Turns a whole group, when picking together.
  static Action pick(std::initializer_list<Slot> group) {
    return pick(std::span<const Slot>(group.begin(), group.size()));
  }
  /// The same from any contiguous list.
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
  /// Makes `Game::board` available until the next move or another player's turn, and marks the game
  /// as assisted. It does not count as a turn.
  static Action peek() { return Action(Kind::peek); }
  /// Leaves the game. The others play on while two remain. A player who is out cannot resign.
  static Action resign() { return Action(Kind::resign); }
  /// Starts clocks that are waiting: the turn's, once every player has timed out in a row, or all
  /// of them after a reopening. It does not count as a turn.
  static Action restart_clock() { return Action(Kind::restart_clock); }

  // Grants and glimpses need `Rules::help_allowed`. They mark the game as assisted, and do not
  // count as turns.

  /// Adds time, lives or turns, if the rules limit them. That can bring back a player who is out,
  /// and reopen a game that ended when they ran out. The time while it was over is not counted.
  /// With several players, lives and turns need a name: see `by`.
  static Action grant(const Grant& grant) {
    Action action(Kind::grant);
    action.help_ = grant;
    return action;
  }
  /// Shows every face-down card to everyone, between turns. The clocks stop meanwhile. Forgetting
  /// a card that was seen only in a glimpse is not a slip.
  static Action glimpse(Reveal length) {
    Action action(Kind::glimpse);
    action.help_ = Glimpse{length, std::nullopt};
    return action;
  }
  /// A glimpse of only these cards, which may be in any order.
  static Action glimpse(Reveal length, std::span<const Slot> named) {
    detail::SlotSet chosen;
    for (const Slot slot : named) chosen.insert(slot);
    Action action(Kind::glimpse);
    action.help_ = Glimpse{length, chosen};
    return action;
  }
  /// The same from slots in braces.
  static Action glimpse(Reveal length, std::initializer_list<Slot> named) {
    return glimpse(length, std::span<const Slot>(named.begin(), named.size()));
  }

  /// Closes a game that has ended, for good: no grant can reopen it, and `Game::board` opens.
  static Action close() { return Action(Kind::close); }

  /// The action of a kind that is known only at run time, as from a network. Fails with
  /// `wrong_card_count` if any kind but a pick is given slots, with `bad_help` for a grant or a
  /// glimpse, which need more than a kind, and with `bad_text` for an unknown kind.
  static Result<Action> make(Kind kind, std::span<const Slot> picks = {}) {
    if (kind == Kind::pick) return pick(picks);
    if (kind == Kind::grant || kind == Kind::glimpse) {
      return Error{ErrorCode::bad_help, "A grant or a glimpse cannot be made from its kind alone."};
    }
    if (kind < Kind::pick || kind > Kind::close) {
      return Error{ErrorCode::bad_text, "That is no kind of action."};
    }
    if (!picks.empty()) return Error{ErrorCode::wrong_card_count, "Only a pick has slots."};
    return Action(kind);
  }

  /// The same move in one player's name, refused unless it is their turn. Only `resign`,
  /// `restart_clock`, `grant` and `close` are allowed out of turn, and a grant goes to the player
  /// named. Without a name, a move is made by whoever has the turn.
  [[nodiscard]] Action by(std::size_t player) const {
    Action named = *this;
    named.player_ = player;
    return named;
  }

  /// Which move it is.
  [[nodiscard]] Kind kind() const { return kind_; }
  /// The slots of a pick. A temporary action returns a copy, so that they cannot dangle.
  [[nodiscard]] std::span<const Slot> picks() const& { return {slots_.data(), slots_.size()}; }
  /// A copy of them.
  [[nodiscard]] auto picks() const&& { return slots_; }
  /// What a grant adds. All zero for any other kind of action.
  [[nodiscard]] Grant granted() const {
    const auto* const grant = std::get_if<Grant>(&help_);
    return grant != nullptr ? *grant : Grant{};
  }
  /// How long a glimpse lasts. `Reveal{}` for any other kind of action.
  [[nodiscard]] Reveal glimpse_length() const {
    const auto* const glimpse = std::get_if<Glimpse>(&help_);
    return glimpse != nullptr ? glimpse->length : Reveal{};
  }
  /// The slots that a glimpse names, in order. Absent if it shows all cards, or for other kinds.
  [[nodiscard]] std::optional<std::vector<Slot>> glimpse_slots() const {
    const auto* const glimpse = std::get_if<Glimpse>(&help_);
    if (glimpse == nullptr || !glimpse->named) return std::nullopt;
    std::vector<Slot> named;
    glimpse->named->for_each([&named](Slot slot) { named.push_back(slot); });
    return named;
  }
  /// The player given to `by`, if any.
  [[nodiscard]] std::optional<std::size_t> player() const { return player_; }

  bool operator==(const Action&) const = default;

 private:
  // One more than any turn takes, so that a longer pick is refused and not cut to fit.
  static constexpr std::size_t kept_slots = max_group_size + 1;

  struct Glimpse {
    Reveal length;
    std::optional<detail::SlotSet> named;

    bool operator==(const Glimpse&) const = default;
  };

  explicit Action(Kind kind) : kind_(kind) {}

  Kind kind_;
  ShortList<Slot, kept_slots> slots_;
  std::optional<std::size_t> player_;
  std::variant<std::monostate, Grant, Glimpse> help_;
};

}  // namespace match
