// The event loop. Inputs go from the terminal to a controller, and its news and scenes go to a
// renderer. Nothing that it calls calls it back.
#pragma once

#include <match/bot.hpp>
#include <match/record.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "draw/log.hpp"
#include "draw/screen.hpp"
#include "files/save_file.hpp"
#include "terminal/terminal.hpp"

namespace app {

class Controller;

class Console {
 public:
  struct Settings {
    bool full_screen = false;
    bool mouse = false;
    Palette palette{};
  };

  explicit Console(Settings settings);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { finish(); }

  /// For what is said before and after play.
  Log& log() { return log_; }
  /// Asks until an entry is not blank. Returns nothing if the player goes.
  std::optional<std::string> ask(std::string_view question);
  /// Waits for any key, if there is a keyboard and the player has not closed it.
  void ask_for_a_key(std::string_view question);

  /// Plays until the game is over or the player leaves, and keeps the game saved.
  void play(match::Record& record, const Presentation& presentation, SaveFile& file,
            match::Bot* computer = nullptr);
  /// Saves now. A failure ends play.
  void save(const match::Record& record, SaveFile& file);

  /// Ends play. The message goes to standard error once the terminal is restored.
  void fail(std::string message) { terminal_.fail(std::move(message)); }
  /// Sends what is left to send, and returns all that went wrong.
  const Lines& finish();

 private:
  Input next_input(match::Duration timeout, bool asking);
  Input wait_at(const Prompt& prompt);
  void draw_news(const Presentation& presentation, Controller& controller);
  void draw_scene(const Presentation& presentation, const Scene& scene);
  void open_screen(const Presentation& presentation, const Scene& scene);
  void show(Frame frame);
  std::optional<Frame> close_screen();
  void measure_window();

  Settings settings_;
  Terminal terminal_;
  Log log_;
  Screen screen_;
  bool said_too_small_ = false;
  bool keyboard_closed_ = false;  // by Ctrl-D
};

}  // namespace app
