// A program on a pseudo-terminal, seen through a terminal emulator.
#pragma once

#include <sys/types.h>
#include <vterm.h>

#include <functional>
#include <string>

#include "support/sandbox.hpp"

namespace test {

class Terminal {
 public:
  /// Runs a bash command line. Start it with `exec` to signal the program itself.
  Terminal(const Sandbox& sandbox, const std::string& command, int columns = 80, int rows = 24);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  void type(const std::string& keys) const;
  /// Clicks where the screen first shows this text, from the given row on.
  void click(const std::string& text, int from_row = 0);
  /// Makes it a terminal that ignores requests for the alternate screen.
  void lose_alternate_screen();
  void signal(int number) const;
  void resize(int columns, int rows);

  // Waits read output until it is so, and throw with the screen if it never is.
  void await(const std::function<bool()>& condition);
  /// Waits for the screen to show this.
  void await(const std::string& text);
  /// Waits for the countdown on the top row to change.
  void await_tick();
  /// Types, and then waits.
  void answer(const std::string& keys, const std::string& text);
  /// Waits for the program to end. Returns its exit status, or minus the signal that ended it.
  int await_exit();

  /// The visible lines, without trailing spaces.
  [[nodiscard]] std::string screen() const;
  [[nodiscard]] bool shows(const std::string& text) const;
  /// Every byte that the program has written.
  [[nodiscard]] const std::string& output() const { return output_; }
  [[nodiscard]] bool on_alternate_screen() const { return alternate_screen_; }
  [[nodiscard]] bool reports_mouse() const { return reports_mouse_; }
  /// Whether the screen, the cursor, the mouse, echo, line editing and Ctrl-Z are as they began.
  [[nodiscard]] bool restored() const;
  /// The number of times that the program has gone to sleep.
  [[nodiscard]] long sleeps() const;

 private:
  /// Returns false at the end of the output.
  bool read_some();

  VTerm* emulator_;
  int master_ = -1;
  pid_t child_ = -1;
  std::string output_;
  bool alternate_screen_ = false;
  bool cursor_visible_ = true;
  bool reports_mouse_ = false;
  bool has_alternate_screen_ = true;
};

}  // namespace test
