// Computer players. They get views and events, never the game, so they cannot cheat.
#pragma once

#include <match/action.hpp>
#include <match/detail/draws.hpp>
#include <match/detail/recollection.hpp>
#include <match/event.hpp>
#include <match/seed.hpp>
#include <match/view.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace match {

/// A computer player for one game. Derive from it to write your own.
class MATCH_API Bot {
 public:
  virtual ~Bot() = default;

  /// Called with every event of the game, in order, whoever's turn it is.
  virtual void observe(const Event& event) = 0;
  /// Called for a move when the bot has the turn. During a reveal or the preview, the move should
  /// be `Action::put_away`.
  virtual Action choose(const View& view) = 0;
  /// How many events it has observed, if it keeps count, as the built-in bots do. `autoplay` on a
  /// record then begins by telling it the rest.
  [[nodiscard]] virtual std::optional<std::size_t> events_observed() const { return std::nullopt; }
};

/// How well a `MemoryBot` remembers. By default it forgets nothing.
struct MATCH_API Memory {
  std::size_t cards = max_cards;  ///< How many cards it can hold at once.
  double reliability = 1;         ///< Its chance, from 0 to 1, of taking in a card that is shown.

  /// Makes the memory fade as a person's does: once this many other cards have been turned up, a
  /// card is remembered half of the time. It must be over 0. If it is absent, cards do not fade.
  std::optional<double> half_life{};
  /// Gives it good and bad games, as people have. A bot draws its half-life from its seed, with
  /// this standard deviation in doublings around `half_life`. From 0 to 10; over 0 needs a
  /// half-life.
  double spread = 0;

  /// Fails with `bad_rules` if the reliability, the half-life or the spread is out of range.
  [[nodiscard]] Result<void> check() const;

  bool operator==(const Memory&) const = default;
};

/// Ready-made memories. Each beats the one before it.
namespace levels {
inline constexpr Memory easy{.cards = 4, .reliability = 0.5};    ///< Forgets most cards.
inline constexpr Memory normal{.cards = 8, .reliability = 0.7};  ///< Holds a few turns.
inline constexpr Memory hard{.cards = 16, .reliability = 0.9};   ///< Seldom forgets.
inline constexpr Memory perfect{};                               ///< Never forgets.

/// Every level that `make_bot` knows, weakest first. `master` is a strategy, so it has no `Memory`.
inline constexpr std::array<std::string_view, 5> names{"easy", "normal", "hard", "perfect",
                                                       "master"};
}  // namespace levels

/// A new bot of the level with this name. Its moves depend only on the seed and on what it has
/// observed. Fails with `bad_text`.
MATCH_API Result<std::unique_ptr<Bot>> make_bot(std::string_view level, Seed seed);

/// A new `MemoryBot`. Fails as `Memory::check` does.
MATCH_API Result<std::unique_ptr<Bot>> make_bot(const Memory& memory, Seed seed);

/// The memory named `easy`, `normal`, `hard` or `perfect`. Fails with `bad_text`.
MATCH_API Result<Memory> parse_level(std::string_view name);

/// Takes any match it remembers, and otherwise tries cards it does not know. It always knows an
/// open card. It plays every rule set, is never refused, and puts a reveal away when asked to move
/// during one. With a perfect memory, alone on a board of distinct pairs, no player needs fewer
/// turns on average.
class MATCH_API MemoryBot final : public Bot {
 public:
  /// Its moves depend only on the memory, the seed and the events that it has observed, so a saved
  /// game's events restore a bot exactly. Aborts on a half-life or a spread out of range. For a
  /// memory that comes from a user, call `make_bot`, which returns an error instead.
  MemoryBot(const Memory& memory, Seed seed);

  void observe(const Event& event) override;
  Action choose(const View& view) override;
  [[nodiscard]] std::optional<std::size_t> events_observed() const override { return events_; }

 private:
  void see(Card card, const detail::Draws& noticing, std::uint64_t step);

  Memory memory_;
  detail::Draws noticing_, guessing_, previewing_, glimpsing_, fading_;
  std::size_t events_ = 0;
  std::uint64_t cards_picked_ = 0;
  std::uint64_t cards_seen_ = 0;  // those picked, previewed and glimpsed
  detail::SlotSet open_;          // in plain view, so they take no room and push no card out
  detail::Recollection recollection_;
};

}  // namespace match
