// The conversation with the player: asking, waiting, and noticing that they have gone.
#pragma once

#include <match/timing.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "display.hpp"
#include "input.hpp"

namespace app {

/// Asked throughout a wait: how long until it must be asked again, or 0 to end the wait.
using Patience = std::function<match::Duration()>;

inline match::Duration endless() { return match::Duration::max(); }

class Console {
 public:
  Console(bool plain, Ink ink);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  /// Restores the terminal.
  ~Console();

  [[nodiscard]] Display& display() { return display_; }
  /// Whether input and output are both a terminal.
  [[nodiscard]] bool has_keyboard() const { return has_keyboard_; }
  /// False once the input has ended, the output has failed, or a signal or `fail` has ended play.
  [[nodiscard]] bool connected() const;
  /// Whether the player is connected and has not quit.
  [[nodiscard]] bool present() const { return connected() && !quit_; }

  /// Asks until a line is not blank. Returns nothing if the player goes or patience runs out.
  std::optional<Entry> ask_text(std::string_view prompt, const Patience& patience = endless);
  /// The same, but `q` and `quit` leave.
  std::optional<Entry> ask(std::string_view prompt, const Patience& patience = endless);
  /// Takes one key, where `q` leaves and a digit or bracket begins the next entry. Without a
  /// keyboard it takes one line, which unless blank is the next entry.
  void ask_to_continue(std::string_view prompt);
  /// Takes one key, whatever it is.
  void ask_any_key(std::string_view prompt);
  /// Waits this long, if the output is a terminal. Keys are dropped, but after half a second a bare
  /// Enter ends the wait. Input from a pipe or a file is left unread.
  void pause(match::Duration length, const Patience& patience);

  /// Ends play. The message goes to standard error once the terminal is restored.
  void fail(std::string message) { failures_.push_back(std::move(message)); }
  /// Writes what is left to write, and returns all that went wrong.
  Lines finish();

 private:
  std::optional<Entry> read_line(const Patience& patience);
  std::optional<Entry> edit_line(const Patience& patience);
  std::optional<Key> read_key(const Patience& patience);
  void drop_keys();
  platform::Wake wait(match::Duration timeout, bool for_input);

  bool has_keyboard_;
  Display display_;
  Input input_;
  std::optional<Entry> next_entry_;  // or, with a keyboard, its start
  bool input_exhausted_ = false;     // nothing more will come, though lines may be left
  bool input_ended_ = false;
  bool quit_ = false;
  Lines failures_;
};

}  // namespace app
