#include "layout.hpp"

#include <algorithm>

namespace app {
namespace {

constexpr std::size_t fewest_columns = 32;

Lines wrap_all(const Lines& paragraphs, std::size_t width) {
  Lines lines;
  for (const std::string& paragraph : paragraphs) append(lines, wrap(paragraph, width));
  return lines;
}

/// Always as many rows, so that the prompt stays in its place.
Lines messages(const Presentation& presentation, const Scene& scene, std::size_t width,
               Palette palette) {
  Lines said = scene.verdict ? presentation.verdict(*scene.verdict, palette) : Lines{};
  append(said, presentation.hooks.remarks(Spot::below_board, scene.view, width, palette));
  if (!scene.refusal.empty()) {
    said.push_back(scene.refusal);
  } else if (scene.prompt && !scene.named.empty()) {
    said.emplace_back("Both cards show after the second pick. Escape takes this one back.");
  }
  const std::size_t rows = width + 1 < Size{}.columns ? 3 : 2;
  Lines lines(rows);
  append(lines, wrap_all(said, width));
  return {lines.end() - static_cast<std::ptrdiff_t>(rows), lines.end()};
}

BoardToDraw marked_board(const Presentation& presentation, const Scene& scene) {
  BoardToDraw board = presentation.board(scene.view, scene.view.turned);
  board.marks = true;
  for (const match::Slot slot : scene.named) board.cells[slot.index()].in_turn = true;
  if (scene.cursor) board.cells[scene.cursor->index()].under_cursor = true;
  return board;
}

/// The board, and what it leaves for the rest.
struct Arrangement {
  Drawing drawing;
  std::size_t gap;  // blank rows over the board and over the directions
  Lines directions;
};

/// The directions keep their room when they are gone, so that no card ever moves.
std::optional<Arrangement> arrange(const Presentation& presentation, BoardToDraw board,
                                   std::size_t width, Size room, bool mouse) {
  Lines all = presentation.directions;
  all.emplace_back(mouse ? "Click or use the arrows; ? is help." : "Or use the arrows; ? is help.");
  const Lines paragraphs = wrap_all(all, width);
  const Lines run_on = wrap_all(flow(all, " ", std::string::npos), width);
  const auto attempt = [&](DrawBoard draw, std::size_t gap, const Lines& directions,
                           std::size_t direction_rows) -> std::optional<Arrangement> {
    if (2 * gap + direction_rows >= room.rows) return std::nullopt;
    board.room = {room.columns, room.rows - 2 * gap - direction_rows};
    Drawing drawing = draw(board);
    const Size size = drawing.canvas.size();
    if (size.columns > board.room.columns || size.rows > board.room.rows) return std::nullopt;
    return Arrangement{std::move(drawing), gap, directions};
  };
  for (const DrawBoard draw : presentation.app.showing.screen_boards) {
    if (auto roomy = attempt(draw, 1, paragraphs, paragraphs.size())) return roomy;
    if (auto close = attempt(draw, 0, run_on, run_on.size())) return close;
  }
  for (const DrawBoard draw : presentation.app.showing.screen_boards) {
    if (auto cut_short = attempt(draw, 0, run_on, 0)) return cut_short;
  }
  return std::nullopt;
}

void add(Frame& frame, const Lines& lines, std::size_t margin) {
  for (const std::string& line : lines) frame.lines.push_back(std::string(margin, ' ') + line);
}

}  // namespace

std::optional<Frame> lay_out(const Presentation& presentation, const Scene& scene, Size size,
                             Palette palette, bool mouse) {
  if (size.columns < fewest_columns) return std::nullopt;
  // Text keeps to a column in the middle. Writing in the window's last column would wrap.
  const std::size_t width = std::min(size.columns, Size{}.columns) - 1;
  const std::size_t margin = (size.columns - 1 - width) / 2;
  Lines head = status(scene.view, width, palette, scene.verdict);
  append(head, presentation.hooks.remarks(Spot::above_board, scene.view, width, palette));
  const Lines said = messages(presentation, scene, width, palette);
  const std::size_t taken = head.size() + said.size() + 1;
  if (taken >= size.rows) return std::nullopt;

  BoardToDraw board = marked_board(presentation, scene);
  board.palette = palette;
  const auto arranged =
      arrange(presentation, board, width, {size.columns - 1, size.rows - taken}, mouse);
  if (!arranged) return std::nullopt;
  const auto& [drawing, gap, directions] = *arranged;

  Frame frame;
  add(frame, head, margin);
  add(frame, Lines(gap), 0);
  if (scene.shows_help) {  // in the board's place, until the next key
    Lines help = wrap_all(presentation.help(true, mouse), width);
    help.resize(std::clamp(help.size(), drawing.canvas.size().rows, size.rows - taken - gap));
    add(frame, help, margin);
  } else {
    const std::size_t centered = (size.columns - 1 - drawing.canvas.size().columns) / 2;
    const Point corner{drawing.centered ? centered : std::min(margin, centered),
                       frame.lines.size()};
    add(frame, drawing.canvas.lines({palette.color, palette.unicode, drawing.highlights}),
        corner.column);
    for (Place place : drawing.places) {
      place.corner = {corner.column + place.corner.column, corner.row + place.corner.row};
      frame.places.push_back(place);
    }
  }
  add(frame, said, margin);
  const auto [before, after] = fit_prompt(scene.prompt.value_or(Prompt{}), width);
  frame.prompt_row = frame.lines.size();
  frame.before_caret = std::string(margin, ' ') + before;
  frame.lines.push_back(frame.before_caret + after);
  add(frame, Lines(gap), 0);

  // Against a computer or other players, everyone gets to read the directions.
  const auto is_new = [](const match::Stats& player) { return player.turns == 0; };
  if (std::any_of(scene.view.players.begin(), scene.view.players.end(), is_new)) {
    for (const std::string& line : directions)
      add(frame, {palette.paint(style::faint, line)}, margin);
  }
  frame.lines.resize(size.rows);
  return frame;
}

}  // namespace app
