#include "display.hpp"

#include <algorithm>
#include <utility>

namespace app {
namespace {

constexpr std::string_view enter_alternate_screen = "\x1b[?1049h";
constexpr std::string_view leave_alternate_screen = "\x1b[?1049l";
constexpr std::string_view show_cursor = "\x1b[?25h";
constexpr std::string_view hide_cursor = "\x1b[?25l";
constexpr std::string_view erase_to_line_end = "\x1b[K";

std::string move_to(std::size_t row, std::size_t column) {
  return "\x1b[" + std::to_string(row + 1) + ";" + std::to_string(column + 1) + "H";
}

Size room_in_log() {
  if (platform::output_is_terminal()) {
    const Size size = platform::terminal_size();
    constexpr std::size_t rows_for_the_rest = 8;
    return {size.columns - 1, std::max(size.rows, 2 * rows_for_the_rest) - rows_for_the_rest};
  }
  return {std::string::npos, std::string::npos};
}

}  // namespace

void Display::say(std::string_view line) {
  if (scene_) {
    messages_.emplace_back(line);
    if (messages_.back().ends_with('\a')) {  // rings once, however often the line is drawn
      messages_.back().pop_back();
      if (on_screen()) write("\a");
    }
  }
  log(line);
}

void Display::log(std::string_view line) {
  if (on_screen()) return;
  write(line);
  write("\n");
  line_open_ = false;
}

void Display::log_paragraph(std::string_view text) {
  for (const std::string& line : wrap(text, std::min(room_in_log().columns, Size{}.columns - 1))) {
    log(line);
  }
}

void Display::log_board(const Scene& scene) {
  if (on_screen()) return;
  for (const std::string& line : scene.board(room_in_log(), false)) log(line);
}

void Display::open_scene(std::function<Scene()> scene) {
  if (!style_.full_screen) return;
  scene_ = std::move(scene);
  if (!paint()) explain_log();
}

void Display::close_scene() {
  leave_screen();
  scene_ = nullptr;
  messages_.clear();
}

void Display::open_prompt(std::string_view prompt) {
  prompt_ = prompt;
  if (!on_screen()) return log_prompt();
  // The same prompt is written again, for programs that wait for it. No real line is like this.
  if (!frame_->lines.empty()) frame_->lines[frame_->prompt_row] = "\n";
  refresh();
}

void Display::type(std::string_view character) {
  entry_ += character;
  if (!on_screen() && style_.echo) write(character);
}

void Display::erase_character() {
  if (entry_.empty()) return;
  std::size_t start = entry_.size() - 1;
  while (start > 0 && (entry_[start] & 0xc0) == 0x80) --start;
  if (!on_screen() && style_.echo) {
    for (std::size_t columns = width_of(entry_.substr(start)); columns > 0; --columns) {
      write("\b \b");
    }
  }
  entry_.resize(start);
}

void Display::close_prompt() {
  log("");
  prompt_.reset();
  entry_.clear();
  messages_.clear();
}

void Display::refresh() {
  if (const bool was_on_screen = on_screen(); scene_ && !paint() && was_on_screen) {
    leave_screen();
    explain_log();
    log_board(scene_());
    for (const std::string& message : messages_) log(message);
    log_prompt();
  }
  flush();
}

void Display::invalidate() {
  if (on_screen()) frame_->lines.clear();
}

void Display::step_aside() {
  end_open_line();
  leave_screen();
  flush();
}

void Display::come_back() {
  if (!scene_ || !paint()) log_prompt();
}

void Display::log_prompt() {
  if (!prompt_) return;
  write(*prompt_);
  if (style_.echo) write(entry_);
  line_open_ = true;
}

void Display::end_open_line() {
  if (line_open_) log("");
}

void Display::write(std::string_view text) {
  constexpr std::size_t most_pending = 65536;
  pending_ += text;
  if (pending_.size() > most_pending) flush();
}

void Display::flush() {
  if (!error_ && !pending_.empty()) error_ = platform::write_output(pending_);
  pending_.clear();
}

bool Display::paint() {
  auto frame = lay_out(scene_(), messages_, prompt_.value_or("") + entry_,
                       platform::terminal_size(), style_.ink);
  if (!frame) return false;
  if (!on_screen()) {
    end_open_line();
    write(enter_alternate_screen);
  }
  // Only changed lines are written, each over the old one, so nothing flickers.
  const Lines old = on_screen() ? std::move(frame_->lines) : Lines{};
  std::string changes;
  for (std::size_t row = 0; row < frame->lines.size(); ++row) {
    const std::string& line = frame->lines[row];
    if (row < old.size() && line == old[row]) continue;
    const bool typed_on =
        row == frame->prompt_row && row < old.size() && line.starts_with(old[row]);
    const std::string_view kept = typed_on ? std::string_view(old[row]) : std::string_view();
    changes.append(move_to(row, width_of(kept)))
        .append(line, kept.size())
        .append(erase_to_line_end);
  }
  if (!changes.empty()) {
    write(changes + move_to(frame->prompt_row, width_of(frame->lines[frame->prompt_row])));
  }
  if (std::exchange(cursor_shown_, prompt_.has_value()) != prompt_.has_value()) {
    write(cursor_shown_ ? show_cursor : hide_cursor);
  }
  frame_ = std::move(frame);
  return true;
}

void Display::leave_screen() {
  if (!on_screen()) return;
  write(show_cursor);
  write(leave_alternate_screen);
  cursor_shown_ = true;
  frame_.reset();
}

void Display::explain_log() {
  const Size size = platform::terminal_size();
  log_paragraph("The board does not fit this " + std::to_string(size.columns) + " x " +
                std::to_string(size.rows) +
                " terminal, so play goes on as a plain log until the window is larger.");
}

}  // namespace app
