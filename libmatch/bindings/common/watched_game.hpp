#pragma once

#include <match/match.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace binding {

/// A level's name, or a memory.
using BotChoice = std::variant<std::string, match::Memory>;

inline match::BotMaker maker_of(const BotChoice& bot) {
  return std::visit([](const auto& chosen) { return match::bot_maker(chosen); }, bot);
}

/// What stands behind a game in JavaScript and in C: a record, with the bots that watch
/// its events. If memory runs out in a call, no move has been made and all of it is still whole.
class WatchedGame {
 public:
  explicit WatchedGame(match::Record record);

  /// As `Record`'s, but the events are added to `events()`. With a client's seat, it is
  /// `apply_from`.
  match::Result<void> apply(const match::Action& action, match::Duration now,
                            std::optional<std::size_t> client = std::nullopt);
  void advance(match::Duration now);
  /// The move of a bot that has watched the whole game.
  match::Result<match::Action> bot_action(const BotChoice& choice, match::Seed seed);

  [[nodiscard]] std::span<const match::Event> events() const {
    return {events_.data(), events_.size()};
  }
  [[nodiscard]] const match::View& view() const { return record_.game().live_view(); }
  [[nodiscard]] const match::Record& record() const { return record_; }
  [[nodiscard]] match::Record::Notes& notes() { return record_.notes(); }

 private:
  /// The bot that last moved for a player. It is kept only so that it need not be told all again.
  struct Seat {
    std::unique_ptr<match::Bot> bot;
    BotChoice choice;
    match::Seed seed{0};
    std::size_t events_told = 0;
  };

  void follow(const match::Events& events);

  match::Record record_;
  std::vector<match::Event> events_;
  std::array<Seat, match::max_players> seats_;
};

/// The built-in ways to score, in the order of C's numbers for them.
struct NamedScoring {
  std::string_view name;
  match::Scoring (*make)();
};
inline constexpr std::array<NamedScoring, 4> scorings{
    {{"groups-found", match::scoring::groups_found},
     {"fewest-turns", match::scoring::fewest_turns},
     {"accuracy", match::scoring::accuracy},
     {"points", [] { return match::scoring::points(); }}}};

}  // namespace binding
