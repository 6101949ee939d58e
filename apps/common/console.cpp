#include "console.hpp"

#include <chrono>

#include "play/controller.hpp"
#include "text/failure.hpp"

namespace app {

using Kind = Input::Kind;
using match::Duration;

Console::Console(Settings settings)
    : settings_(settings),
      log_(terminal_.output(), settings.palette, terminal_.echoes()),
      screen_(terminal_.output()) {
  settings_.mouse &= terminal_.has_keyboard();
  measure_window();
}

void Console::play(match::Record& record, const Presentation& presentation, SaveFile& file,
                   match::Bot* computer) {
  if (record.game().phase() == match::Phase::over) return;
  if (const auto failure = file.write(record)) throw FileError(*failure);
  match::Stopwatch clock(record.game().now());
  clock.start(std::chrono::steady_clock::now());
  Controller controller(record, presentation.app.asking, presentation.hooks, computer,
                        platform::output_is_terminal());
  if (!controller.done()) open_screen(presentation, controller.scene());

  for (draw_news(presentation, controller); !controller.done();
       draw_news(presentation, controller)) {
    const bool asking = controller.question().has_value();
    Input input = next_input({}, asking);
    // What has already come is played first, so a script is not saved and drawn at every turn.
    if (input.kind == Kind::tick ? file.is_behind(record) : file.is_far_behind(record)) {
      save(record, file);
    }
    if (input.kind == Kind::tick && terminal_.connected()) {
      draw_scene(presentation, controller.scene());
      terminal_.flush();
      input = next_input(controller.time_to_next_change(), asking);
    }
    controller.handle(input, clock.elapsed(std::chrono::steady_clock::now()), screen_.places());
  }
  close_screen();
  save(record, file);
}

void Console::save(const match::Record& record, SaveFile& file) {
  if (const auto failure = file.write(record)) fail(*failure);
}

std::optional<std::string> Console::ask(std::string_view question) {
  for (Editor editor;;) {
    const Input input = wait_at({question, editor.text(), editor.caret()});
    auto entry = editor.handle(input);
    if (!entry && !editor.leaves(input)) continue;
    log_.draw_prompt({question, entry.value_or(editor.text())});
    log_.close_prompt();
    if (!entry || !is_blank(*entry)) return entry;
  }
}

void Console::ask_for_a_key(std::string_view question) {
  if (!terminal_.has_keyboard() || keyboard_closed_ || !terminal_.connected()) return;
  log_.draw_prompt({question});
  while (wait_at({question}).kind == Kind::tick) {
  }
  log_.close_prompt();
}

const Lines& Console::finish() {
  close_screen();
  terminal_.flush();
  return terminal_.failures();
}

Input Console::wait_at(const Prompt& prompt) {
  if (Input input = next_input({}, true); input.kind != Kind::tick) return input;
  if (!terminal_.connected()) return {Kind::gone};
  log_.draw_prompt(prompt);
  terminal_.flush();
  return next_input(Duration::max(), true);
}

Input Console::next_input(Duration timeout, bool asking) {
  Input input = terminal_.next(timeout, asking);
  keyboard_closed_ = input.kind == Kind::end_of_input;
  if (terminal_.must_suspend()) {
    log_.close_prompt();
    auto frame = close_screen();
    terminal_.suspend();
    if (frame && terminal_.connected()) show(std::move(*frame));
  }
  if (terminal_.take_disturbance() || input.kind == Kind::redraw) {
    measure_window();
    screen_.invalidate();
  }
  return input;
}

void Console::draw_news(const Presentation& presentation, Controller& controller) {
  for (const News& news : controller.take_news()) {
    // The last turn is left on the normal screen, above the ending.
    const auto* const pick = std::get_if<news::Picked>(&news);
    if (pick != nullptr && pick->view.ending) close_screen();
    screen_.is_open() ? screen_.draw(presentation, news) : log_.draw(presentation, news);
  }
}

void Console::draw_scene(const Presentation& presentation, const Scene& scene) {
  const bool was_open = screen_.is_open();
  open_screen(presentation, scene);
  if (screen_.is_open()) return;
  if (was_open) log_.draw_board(presentation, presentation.board(scene.view, scene.view.turned));
  if (scene.prompt) log_.draw_prompt(*scene.prompt);
}

/// Draws the scene on the full screen, or leaves that for the log if the scene does not fit.
void Console::open_screen(const Presentation& presentation, const Scene& scene) {
  if (!settings_.full_screen || presentation.app.showing.screen_boards.empty()) return;
  const Size size = platform::terminal_size();
  auto frame = lay_out(presentation, scene, size, settings_.palette, settings_.mouse);
  if (frame) {
    show(std::move(*frame));
  } else if (!said_too_small_) {
    close_screen();
    log_.say_paragraph("The board does not fit this " + std::to_string(size.columns) + " x " +
                       std::to_string(size.rows) +
                       " terminal, so play goes on as a plain log until the window is larger.");
  }
  said_too_small_ = !frame;
}

void Console::show(Frame frame) {
  log_.close_prompt();
  if (!screen_.is_open() && settings_.mouse) terminal_.output() += platform::report_mouse(true);
  screen_.draw(std::move(frame));
}

std::optional<Frame> Console::close_screen() {
  if (screen_.is_open() && settings_.mouse) terminal_.output() += platform::report_mouse(false);
  return screen_.close();
}

void Console::measure_window() {
  if (platform::output_is_terminal()) log_.set_window(platform::terminal_size());
}

}  // namespace app
