#include "screen.hpp"

#include <algorithm>
#include <utility>

namespace app {
namespace {

constexpr std::string_view enter_alternate_screen = "\x1b[?1049h";
constexpr std::string_view leave_alternate_screen = "\x1b[?1049l";
constexpr std::string_view show_caret = "\x1b[?25h";
constexpr std::string_view hide_caret = "\x1b[?25l";
constexpr std::string_view erase_to_line_end = "\x1b[K";

std::string move_to(std::size_t row, std::size_t column = 0) {
  return "\x1b[" + std::to_string(row + 1) + ";" + std::to_string(column + 1) + "H";
}

/// Moves to the end of `start`, which the row already shows.
std::string move_past(std::size_t row, const std::string& start) {
  const bool is_ascii =
      std::all_of(start.begin(), start.end(), [](char c) { return (c & 0x80) == 0; });
  return is_ascii ? move_to(row, start.size()) : move_to(row) + start;
}

}  // namespace

void Screen::draw(Frame frame) {
  if (!std::exchange(is_open_, true)) output_ += enter_alternate_screen;
  const std::size_t written = output_.size();
  const Lines& old = frame_.lines;
  // Each row is written over the old one, so nothing flickers.
  for (std::size_t row = 0; row < frame.lines.size(); ++row) {
    const std::string& line = frame.lines[row];
    if (row < old.size() && line == old[row]) continue;
    const bool typed_on = row == frame.prompt_row && row < old.size() && line.starts_with(old[row]);
    const std::string kept = typed_on ? old[row] : "";
    output_.append(move_past(row, kept)).append(line, kept.size()).append(erase_to_line_end);
  }
  if (output_.size() > written || frame.before_caret != frame_.before_caret) {
    output_ += move_past(frame.prompt_row, frame.before_caret);
  }
  const bool asks = frame.before_caret.find_first_not_of(' ') != std::string::npos;
  if (std::exchange(shows_caret_, asks) != asks) output_ += asks ? show_caret : hide_caret;
  frame_ = std::move(frame);
}

void Screen::draw(const Presentation& presentation, const News& news) {
  // A program that drives the game waits to see the prompt again, even if it has not changed. The
  // row is given a line end, which no row that is drawn holds, so that it differs from the next.
  if (std::holds_alternative<news::Answered>(news) && !frame_.lines.empty()) {
    frame_.lines[frame_.prompt_row] = "\n";
  }
  const auto* const pick = std::get_if<news::Picked>(&news);
  if (pick == nullptr || !presentation.bell) return;
  for (const match::Event& event : pick->events) {
    if (event.kind == match::Event::Kind::matched) output_ += '\a';
  }
}

std::optional<Frame> Screen::close() {
  if (!std::exchange(is_open_, false)) return std::nullopt;
  // A terminal that has no alternate screen would keep the last frame.
  output_.append(move_to(0)).append("\x1b[J").append(show_caret).append(leave_alternate_screen);
  shows_caret_ = true;
  return std::exchange(frame_, {});
}

}  // namespace app
