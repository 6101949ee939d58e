// A game joined to the real clock and to its save file.
#pragma once

#include <match/bot.hpp>
#include <match/record.hpp>

#include <optional>
#include <span>

#include "setup.hpp"
#include "terminal/console.hpp"

namespace app {

/// A turn that has been played.
struct Turn {
  match::Cards cards;
  bool matched = false;
};

class Session {
 public:
  /// Starts the clock. `observer` is told every event, a resumed game's earlier ones too.
  Session(const Setup& setup, Console& console, match::Record record,
          match::Bot* observer = nullptr);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const match::Record& record() const { return record_; }
  [[nodiscard]] const match::Game& game() const { return record_.game(); }
  [[nodiscard]] match::View view() const { return game().view(); }
  [[nodiscard]] bool over() const { return game().phase() == match::Phase::over; }
  /// Whether the game is on and the player is here.
  [[nodiscard]] bool going() const { return !over() && console_.present(); }

  /// Lets time pass. Returns how long until a deadline or the countdown's next second, or 0 once
  /// the game is over.
  match::Duration tick();
  /// Plays a turn and saves. Returns nothing if it was refused, as when time has just run out.
  std::optional<Turn> play(const match::Action& pick);
  /// Ends the reveal, if it has not ended by itself.
  void put_away();
  /// Peeks and saves.
  std::optional<match::Board> peek();
  /// Saves for the last time.
  void close();

 private:
  match::Outcome apply(const match::Action& action);
  void notify(std::span<const match::Event> events);
  void save();

  const Setup& setup_;
  Console& console_;
  match::Record record_;
  match::Bot* observer_;
  match::Stopwatch clock_;
  bool has_save_;
  bool save_failed_ = false;
};

}  // namespace app
