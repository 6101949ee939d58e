// All output, as a running log or on the alternate screen. Games write for both at once.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "layout.hpp"

namespace app {

class Display {
 public:
  struct Style {
    bool full_screen = false;  ///< Whether a scene may take the alternate screen.
    bool echo = false;         ///< Whether the log shows what is typed.
    Ink ink{};
  };

  explicit Display(Style style) : style_(style) {}

  [[nodiscard]] Ink ink() const { return style_.ink; }
  [[nodiscard]] bool on_screen() const { return frame_.has_value(); }
  /// Why output has stopped, if it has.
  [[nodiscard]] std::error_code error() const { return error_; }
  /// Notes that the reader has gone, before a write finds it out.
  void lose_output() { error_ = std::make_error_code(std::errc::broken_pipe); }

  /// A line of the log, or a message under the board until the next entry or `clear_messages`.
  void say(std::string_view line);
  /// A line of the log only.
  void log(std::string_view line);
  /// Prose for the log, broken between words if it goes to a terminal.
  void log_paragraph(std::string_view text);
  /// Prints a board in the log. The screen always shows its scene's.
  void log_board(const Scene& scene);
  void clear_messages() { messages_.clear(); }

  /// Takes the alternate screen if the style and the terminal's size allow, until `close_scene`.
  void open_scene(std::function<Scene()> scene);
  void close_scene();

  /// A prompt, then the entry as it is typed, then its end.
  void open_prompt(std::string_view prompt);
  [[nodiscard]] const std::string& entry() const { return entry_; }
  void type(std::string_view character);
  void erase_character();
  void close_prompt();

  /// Brings the terminal up to date. To be called before waiting.
  void refresh();
  /// Has the next `refresh` draw the whole screen.
  void invalidate();
  /// Gives the terminal back for a while, and takes it again.
  void step_aside();
  void come_back();

 private:
  void write(std::string_view text);
  void flush();
  void log_prompt();
  void end_open_line();
  /// Returns false if the scene does not fit.
  bool paint();
  void leave_screen();
  void explain_log();

  Style style_;
  std::string pending_;
  std::error_code error_;
  bool line_open_ = false;  // the log ends in a prompt

  std::function<Scene()> scene_;
  std::optional<Frame> frame_;  // what the alternate screen shows, while it is in use
  bool cursor_shown_ = true;
  Lines messages_;
  std::optional<std::string> prompt_;
  std::string entry_;
};

}  // namespace app
