#include "layout.hpp"

#include <algorithm>

namespace app {
namespace {

constexpr std::size_t fewest_columns = 32;

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines wrap_all(const Lines& paragraphs, std::size_t width) {
  Lines lines;
  for (const std::string& paragraph : paragraphs) append(lines, wrap(paragraph, width));
  return lines;
}

bool fits(const Lines& lines, Size room) {
  return lines.size() <= room.rows && std::all_of(lines.begin(), lines.end(), [room](auto& line) {
           return width_of(line) <= room.columns;
         });
}

/// The end of a line that is too long, which is where the typing is.
std::string tail(std::string_view line, std::size_t width) {
  for (std::size_t over = width_of(line); over > width;) {
    const std::size_t length = first_character(line).length;
    over -= width_of(line.substr(0, length));
    line.remove_prefix(length);
  }
  return std::string(line);
}

/// How much the board leaves for the rest.
struct Spacing {
  std::size_t gap;  // blank lines under the status and over the directions
  Lines directions;
  std::size_t direction_rows;
};

}  // namespace

std::optional<Frame> lay_out(const Scene& scene, const Lines& messages, const std::string& prompt,
                             Size size, Ink ink) {
  if (size.columns < fewest_columns) return std::nullopt;
  const std::size_t width = size.columns - 1;  // writing in the last column would wrap
  Lines status;
  for (const Lines& row : scene.status) append(status, flow(row, "    ", width));

  Lines said = wrap_all(messages, width);
  const std::size_t message_rows = size.columns < Size{}.columns ? 3 : 2;
  said.insert(said.begin(), message_rows, "");
  said.erase(said.begin(), said.end() - static_cast<std::ptrdiff_t>(message_rows));

  const Lines paragraphs = wrap_all(scene.directions, width);
  const Lines run_on = wrap_all(flow(scene.directions, " ", std::string::npos), width);
  for (const Spacing& spacing : {Spacing{1, paragraphs, paragraphs.size()},
                                 Spacing{0, run_on, run_on.size()}, Spacing{0, run_on, 0}}) {
    const std::size_t taken =
        status.size() + 2 * spacing.gap + message_rows + 1 + spacing.direction_rows;
    if (taken >= size.rows) continue;
    const Size room{.columns = width, .rows = size.rows - taken};
    const Lines board = scene.board(room, true);
    if (!fits(board, room)) continue;

    Frame frame{status};
    append(frame.lines, Lines(spacing.gap));
    append(frame.lines, board);
    append(frame.lines, said);
    frame.prompt_row = frame.lines.size();
    frame.lines.push_back(tail(prompt, width));
    append(frame.lines, Lines(spacing.gap));
    if (scene.show_directions) {
      for (const std::string& line : spacing.directions)
        frame.lines.push_back(ink(Tone::faint, line));
    }
    frame.lines.resize(size.rows);
    return frame;
  }
  return std::nullopt;
}

}  // namespace app
