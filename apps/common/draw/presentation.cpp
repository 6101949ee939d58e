#include "presentation.hpp"

#include "common/text/english.hpp"
#include "common/text/utf8.hpp"

namespace app {

BoardToDraw Presentation::board(const match::View& view, std::span<const match::Card> up) const {
  BoardToDraw board{view.grid, view.remaining.size(), {}};
  for (const match::CardView& card : view.cards) {
    board.cells.push_back({card.face, {}, card.state == match::CardView::State::matched});
    board.cells.back().side = card.side;
  }
  for (const match::Card card : up) {
    board.cells[card.slot.index()].face = card.face;
    board.cells[card.slot.index()].in_turn = !view.ending;
  }
  for (Cell& cell : board.cells) cell.symbol = cell.face ? app.boards.symbols(*cell.face) : "";
  return board;
}

std::string clock_change(const match::Rules& rules, const match::Event& verdict, Palette palette) {
  const bool matched = verdict.kind == match::Event::Kind::matched;
  const match::Duration change = matched ? rules.time_per_match : rules.time_per_miss;
  if (change == match::Duration{}) return "";
  const bool gains = change > match::Duration{};
  return palette.paint(gains ? style::good : style::bad,
                       (gains ? "+" : "") + match::format_seconds(change) + " s");
}

Lines status(const match::View& view, std::size_t width, Palette palette,
             const std::optional<match::Event>& verdict) {
  const std::string pairs = std::to_string(view.groups_found) + " of " +
                            std::to_string(view.groups_found + view.groups_left);
  Lines progress{"Pairs found: " + palette.paint(style::strong, pairs),
                 "Turns: " + palette.paint(style::strong, std::to_string(view.turns))};
  if (view.time_left) {
    const bool running_out = *view.time_left <= std::chrono::seconds{10};
    progress.push_back("Time left: " + palette.paint(running_out ? style::bad : style::strong,
                                                     countdown(*view.time_left)));
    const std::string change = verdict ? clock_change(view.rules, *verdict, palette) : "";
    if (!change.empty()) progress.back() += ' ' + change;
  }
  return flow(progress, "    ", width);
}

Lines Presentation::verdict(const match::Event& event, Palette palette) const {
  const bool matched = event.kind == match::Event::Kind::matched;
  Lines lines = matched ? Lines{std::string(app.showing.match)} : app.showing.miss;
  lines.front() = palette.paint(matched ? style::good : style::bad, lines.front());
  return lines;
}

Lines Presentation::help(bool arrows, bool mouse) const {
  Lines lines = app.asking.examples;
  if (mouse) lines.emplace_back("A click\tPicks that card");
  if (arrows)
    lines.emplace_back(
        "Arrows, Enter\tWith nothing typed: move the cursor, and pick; so does Space");
  append(lines, {"Left, Right\tMove in what you typed, as do Home and End",
                 "Backspace\tErases, as do Delete, Ctrl-W (a word) and Ctrl-U (all)",
                 "Escape\tTakes back a first pick that is still face down",
                 "q, quit\tLeaves the game", "?, help\tShows this list"});
  for (std::string& line : lines) line.replace(line.find('\t'), 1, 16 - line.find('\t'), ' ');
  return lines;
}

std::pair<std::string, std::string> fit_prompt(const Prompt& prompt, std::size_t width) {
  std::string before = std::string(prompt.question) + prompt.entry.substr(0, prompt.caret);
  std::string after = prompt.entry.substr(prompt.caret);
  std::size_t cut = 0;
  std::size_t used = most_columns(before);
  for (; used > width; cut += utf8_length(before[cut])) {
    used -= most_columns(before.substr(cut, utf8_length(before[cut])));
  }
  after = printable(after, width - used);
  for (std::size_t most = width - used; used + most_columns(after) > width;) {
    after = printable(after, --most);
  }
  return {before.substr(cut), after};
}

std::size_t most_columns(std::string_view text) {
  constexpr char32_t first_wide_character = 0x1100;
  std::size_t columns = 0;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    columns += code < first_wide_character ? 1 : 2;
    text.remove_prefix(length);
  }
  return columns;
}

}  // namespace app
