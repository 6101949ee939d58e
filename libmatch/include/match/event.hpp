// What happened in a game, in a form that every player may see.
#pragma once

#include <match/deal.hpp>
#include <match/grid.hpp>
#include <match/short_list.hpp>
#include <match/timing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

namespace match {

/// A card that has been turned up.
struct Card {
  Slot slot{};  ///< Where it lies.
  Face face{};  ///< What it shows.

  bool operator==(const Card&) const = default;
};

/// The cards of one turn, in the order picked.
using Cards = ShortList<Card, max_group_size>;

/// How a game ended. Later releases may add endings.
enum class Ending {
  won,           ///< Every card was matched. With several players, `standings` names the winner.
  timed_out,     ///< The time limit was reached.
  resigned,      ///< All but one of several players resigned, or the last one playing did.
  out_of_lives,  ///< Every player is out, and the last of them had no life left.
  out_of_turns,  ///< Every player is out, and the last of them had no turn left.
};

/// One thing that happened. Every card that is `shown` is later `hidden` or `collected`.
struct Event {
  /// Later releases may add kinds: ignore those you do not know.
  enum class Kind {
    shown,            ///< `cards` holds one card that was just turned up.
    matched,          ///< `cards` are a match. Their reveal begins.
    missed,           ///< `cards` do not match. Their reveal begins.
    collected,        ///< A match's reveal is over; its `cards` stay face up, out of play.
    hidden,           ///< `cards` lie as they did before the turn: face down, or open.
    passed,           ///< `player` gave up the turn.
    turn_changed,     ///< The turn went to `player`. Never sent while one plays alone.
    peeked,           ///< `player` looked at the whole board.
    resigned,         ///< `player` left the game.
    ended,            ///< The game ended as `ending` says. Only a grant or a close can follow.
    previewed,        ///< `cards` holds one card of the preview.
    preview_ended,    ///< The preview's cards are face down.
    turn_timed_out,   ///< `player`'s time ran out, and their turn ends as if passed.
    clock_restarted,  ///< `player` started the turn's clock, which was waiting.
    granted,          ///< `player` was given time, lives or turns.
    reopened,         ///< The game had ended, and the grant lets it go on.
    glimpse_began,    ///< Some face-down cards are up, for everyone.
    glimpsed,         ///< `cards` holds one card of a glimpse.
    glimpse_ended,    ///< Those cards are face down again.
    closed,           ///< No grant can reopen the game any more.
    opened,           ///< `cards` holds one card that lies face up from the start.
  };

  Kind kind = Kind::shown;  ///< What happened.
  std::size_t player = 0;   ///< Who had the turn, unless the kind says otherwise.
  Duration time{};          ///< When it happened. A deadline's event has the deadline's own time.
  Cards cards{};            ///< The cards that it is about, if any.
  std::optional<Ending> ending{};  ///< How the game ended, for `ended`.
  bool life_lost = false;          ///< Whether this miss, pass or time-out cost `player` a life.
  std::int64_t streak = 0;         ///< For a match, how many `player` has made in a row, from 1.

  bool operator==(const Event&) const = default;
};

/// The events of one call, in order. It reads like a `std::vector` and converts to a `std::span`,
/// but allocates only for the many cards of a game's start or of a glimpse.
class MATCH_API Events {
 public:
  using value_type = Event;             ///< As in a standard container.
  using const_iterator = const Event*;  ///< As in a standard container.

  /// So many need no allocation: enough for every player to time out before a move.
  static constexpr std::size_t usual_most = 28;

  /// An empty list.
  // NOLINTNEXTLINE(modernize-use-equals-default): `Events{}` would then zero every unused item.
  Events() {}
  /// A list of these events.
  Events(std::initializer_list<Event> events) {
    for (const Event& event : events) push_back(event);
  }

  /// Appends an event.
  void push_back(Event event) { emplace_back() = event; }
  /// Appends a default event, to be filled in where it stands.
  Event& emplace_back() {
    return few_.size() < usual_most ? few_.emplace_back() : append_to_many();
  }
  /// Makes room for so many in all, so that appending them cannot fail.
  void reserve(std::size_t count) {
    if (count > usual_most) many_.reserve(count);
  }

  ///@{
  /// Reading, as from a `std::vector`. Going past the end aborts.
  [[nodiscard]] std::size_t size() const { return many_.empty() ? few_.size() : many_.size(); }
  [[nodiscard]] bool empty() const { return few_.empty(); }
  [[nodiscard]] const Event* data() const { return many_.empty() ? few_.data() : many_.data(); }
  [[nodiscard]] const Event* begin() const { return data(); }
  [[nodiscard]] const Event* end() const { return data() + size(); }
  [[nodiscard]] const Event& front() const { return (*this)[0]; }
  [[nodiscard]] const Event& back() const { return (*this)[size() - 1]; }
  const Event& operator[](std::size_t index) const {
    detail::require(index < size());
    return data()[index];
  }
  ///@}

  bool operator==(const Events& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  Event& append_to_many();

  ShortList<Event, usual_most> few_;
  std::vector<Event> many_;  // all of them, once `few_` is too short
};

}  // namespace match
