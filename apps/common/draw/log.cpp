#include "log.hpp"

#include <algorithm>
#include <utility>

namespace app {

void Log::say(std::string_view line) {
  close_prompt();
  output_.append(line) += '\n';
}

void Log::say(const Lines& lines) {
  for (const std::string& line : lines) say(line);
}

void Log::say_paragraph(std::string_view text) {
  say(wrap(text, std::min(width(), Size{}.columns) - 1));
}

void Log::draw(const Presentation& presentation, const News& news) {
  if (const auto* turn = std::get_if<news::TurnBegan>(&news)) draw_turn(presentation, turn->view);
  if (const auto* pick = std::get_if<news::Picked>(&news)) draw_pick(presentation, *pick);
  if (const auto* told = std::get_if<news::Told>(&news)) say(told->line);
  if (std::holds_alternative<news::AskedForHelp>(news)) say(presentation.help(false, false));
  if (const auto* peek = std::get_if<news::Peeked>(&news)) {
    say(split(format_board(peek->board, presentation.app.boards.symbols), '/'));
  }
  if (const auto* answer = std::get_if<news::Answered>(&news)) {
    draw_prompt(answer->prompt);
    close_prompt();
  }
}

void Log::draw_turn(const Presentation& presentation, const match::View& view) {
  say(presentation.hooks.remarks(Spot::before_turn, view, width(), {}));
  draw_board(presentation, presentation.board(view, view.turned));
  say(presentation.hooks.remarks(Spot::below_board, view, width(), {}));
  for (const match::Card card : view.turned)
    say_card(presentation, card, view.grid);  // when resumed
}

void Log::draw_pick(const Presentation& presentation, const news::Picked& pick) {
  using enum match::Event::Kind;
  for (const match::Event& event : pick.events) {
    if (event.kind == shown) say_card(presentation, event.cards.front(), pick.view.grid);
    if (event.kind != matched && event.kind != missed) continue;
    draw_board(presentation,
               presentation.board(pick.view, event.cards));  // The view may have hidden them.
    Lines verdict = presentation.verdict(event, palette_);
    if (presentation.bell && event.kind == matched) verdict.back() += '\a';
    say(verdict);
    if (!clock_change(pick.view.rules, event, {}).empty())
      say(status(pick.view, width() - 1, palette_, event));
    say(presentation.hooks.remarks(Spot::after_turn, pick.view, width(), {}));
  }
  if (pick.events.back().kind == shown)
    draw_board(presentation, presentation.board(pick.view, pick.view.turned));
}

void Log::say_card(const Presentation& presentation, match::Card card, const match::Grid& grid) {
  std::string line(presentation.app.showing.card);
  line.replace(line.find('#'), 1, presentation.app.boards.symbols(card.face));
  line.replace(line.find('@'), 1,
               *match::format_slot(card.slot, grid, presentation.app.asking.notation));
  say(line);
}

void Log::draw_board(const Presentation& presentation, BoardToDraw board) {
  if (presentation.app.showing.log_board == nullptr) return;
  constexpr std::size_t rows_for_the_rest = 8;
  const std::size_t rows = window_ ? window_->rows : std::string::npos;
  board.room = {width() - 1, std::max(rows, 2 * rows_for_the_rest) - rows_for_the_rest};
  say(presentation.app.showing.log_board(board).canvas.lines(palette_));
}

void Log::draw_prompt(const Prompt& prompt) {
  // Only the last row of a question that wraps can be written again.
  const std::string_view on_row =
      prompt.question.substr(prompt.question.size() / width() * width());
  if (!prompt_row_) {
    output_ += prompt.question;
    prompt_row_.emplace(on_row, "");
  }
  if (!echoes_) return;
  const auto row = fit_prompt({on_row, prompt.entry, prompt.caret}, width() - 1);
  if (row == *prompt_row_) return;
  const auto& [before, after] = row;
  const auto [old_before, old_after] = std::exchange(*prompt_row_, row);
  // Typing and erasing at the end repeat nothing, which a screen reader would read out.
  const bool at_end = after.empty() && old_after.empty();
  if (at_end && before.starts_with(old_before)) {
    output_.append(before, old_before.size());
  } else if (at_end && old_before.starts_with(before) && old_before.size() == before.size() + 1) {
    output_ += "\b \b";  // one byte, so one column
  } else {
    const std::size_t drawn = std::min(most_columns(old_before + old_after), width() - 1);
    output_ += '\r' + std::string(drawn, ' ') + '\r' + before;
    if (!after.empty()) output_ += after + '\r' + before;
  }
}

void Log::close_prompt() {
  if (std::exchange(prompt_row_, std::nullopt)) output_ += '\n';
}

}  // namespace app
