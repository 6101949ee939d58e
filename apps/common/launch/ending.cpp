#include "ending.hpp"

#include <match/analysis.hpp>
#include <match/names.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "common/text/english.hpp"

namespace app {
namespace {

/// Says 0% and 100% only of what is impossible or certain.
std::string percent(double chance) {
  if (chance > 0 && chance < 0.005) return "under 1%";
  if (chance >= 0.995 && chance < 1 - 1e-12) return "over 99%";
  return std::to_string(std::lround(100 * chance)) + "%";
}

Lines review_of(const match::Record& record) {
  const match::Review review = match::review(record).front();
  Lines lines;
  if (review.par) {
    const std::vector<double> chances = match::par_distribution(record);
    const auto same = chances.begin() + std::min<std::ptrdiff_t>(review.turns, std::ssize(chances));
    const double fewer = std::accumulate(chances.begin(), same, 0.0);
    lines = {"Par, with a perfect memory, is " + count_of(std::lround(*review.par), "turn") +
                 "; you took " + std::to_string(review.turns) + ".",
             "Perfect play takes fewer turns in " + percent(fewer) + " of games, and as many in " +
                 percent(same == chances.end() ? 0 : *same) + "."};
  }
  lines.push_back(
      "Lucky matches: " + std::to_string(review.lucky_matches) +
      ". Slips (misses that memory would have avoided): " + std::to_string(review.slips) + ".");
  if (review.slips == 0 && !record.game().view().assisted)
    lines.emplace_back("A flawless game: you forgot nothing.");
  return lines;
}

/// The options that deal this board, unless they would give away cards not yet found.
std::optional<std::string> deal_options(const match::Record& record, const App& app,
                                        const std::string& with_seed) {
  const match::Picking picking = record.rules().picking;
  const match::Board& board = record.board();
  const std::string rules =
      (picking == app.rules.picking ? ""
                                    : option("picking", std::string(match::name_of(picking)))) +
      (board.sides() ? " --sides" : "");
  if (const auto seed = board.seed(); seed && board.grid().holes().empty())
    return with_seed + option("seed", std::to_string(seed->value())) + rules;
  const auto ending = record.game().view().ending;
  if (!ending || ending == match::Ending::resigned) return std::nullopt;
  return option("board", format_board(board, app.boards.symbols)) + rules;
}

}  // namespace

std::string option(const std::string& name, const std::string& value) {
  return " --" + name + (value.starts_with('-') ? "=" : " ") + platform::shell_word(value);
}

std::string size_options(const match::Grid& grid) {
  return option("rows", std::to_string(grid.rows())) +
         option("cols", std::to_string(grid.columns()));
}

std::string progress(const match::View& view) {
  return std::to_string(view.groups_found) + " of the " +
         count_of(view.groups_found + view.groups_left, "pair") + " found in " +
         count_of(view.turns, "turn");
}

void draw_last_board(const match::Game& game, const Presentation& presentation, Log& log) {
  const match::View view = game.view();
  std::vector<match::Card> unfound;
  if (view.ending == match::Ending::timed_out) {
    for (const match::Face face : game.board().value().faces()) {
      unfound.push_back({match::Slot{unfound.size()}, face});
    }
  }
  BoardToDraw board = presentation.board(view, unfound);
  for (Cell& cell : board.cells) {
    if (!cell.matched && unfound.empty()) cell = {};
  }
  log.draw_board(presentation, board);
}

Lines closing_lines(const match::Record& record, const App& app, const Options& options,
                    const SaveFile& file, const OwnOptions& own) {
  const match::View view = record.game().view();
  const bool won_alone = view.ending == match::Ending::won && view.players.size() == 1;
  Lines lines = won_alone ? review_of(record) : Lines{};
  const std::string command = "  " + platform::shell_program(options.program());
  if (file.is_intact() && !view.ending) {
    append(lines, {"To go on with the saved game:",
                   command + option("resume", *file.path()) + own.with_resume});
  }
  const auto deal = deal_options(record, app, own.with_seed);
  append(lines, deal ? Lines{"To deal this board again:", command + *deal}
                     : Lines{"To deal this board again, give the same --board."});
  return lines;
}

}  // namespace app
