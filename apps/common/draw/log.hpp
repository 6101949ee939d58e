// Draws a game as a running log. It writes no escape code but colours.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "presentation.hpp"

namespace app {

class Log {
 public:
  /// Appends to `output`. It shows what is typed only if it `echoes`.
  Log(std::string& output, Palette palette, bool echoes)
      : output_(output), palette_(palette), echoes_(echoes) {}

  /// The terminal's size, or nothing for a file or a pipe.
  void set_window(std::optional<Size> window) { window_ = window; }

  void say(std::string_view line);
  void say(const Lines& lines);
  /// Prose, broken between words.
  void say_paragraph(std::string_view text);
  void draw(const Presentation& presentation, const News& news);
  void draw_board(const Presentation& presentation, BoardToDraw board);
  /// Opens the prompt, or brings its entry up to date.
  void draw_prompt(const Prompt& prompt);
  /// Ends the prompt's line, if one is open.
  void close_prompt();

  [[nodiscard]] std::size_t width() const { return window_ ? window_->columns : std::string::npos; }

 private:
  void draw_turn(const Presentation& presentation, const match::View& view);
  void draw_pick(const Presentation& presentation, const news::Picked& pick);
  void say_card(const Presentation& presentation, match::Card card, const match::Grid& grid);

  std::string& output_;
  Palette palette_;
  bool echoes_;
  std::optional<Size> window_;
  std::optional<std::pair<std::string, std::string>> prompt_row_;  // on each side of the caret
};

}  // namespace app
