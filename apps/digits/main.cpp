// match-digits: a board that is never drawn, with a running score and a way to cheat.
#include <algorithm>
#include <utility>

#include "common/launch/ending.hpp"
#include "common/launch/launch.hpp"
#include "common/launch/setup.hpp"
#include "common/play/entry.hpp"
#include "common/play/picks.hpp"
#include "common/text/english.hpp"

namespace app::digits {
namespace {

constexpr Symbols one_to_eight{Symbols::Kind::numbers, 8};
constexpr match::Notation from_1{match::Notation::Kind::coordinates_from_1};
constexpr std::string_view second_prompt = "Enter the second coordinates (x,y): ";

Lines list_digits(const match::View& view, bool matched) {
  Lines lines{matched ? "So far you have matched digits:" : "So far you have not matched digits:"};
  for (std::size_t id = 0; id < view.remaining.size(); ++id) {
    if ((view.remaining[id] == 0) == matched) {
      lines.push_back(one_to_eight(static_cast<match::Face>(id)));
    }
  }
  if (lines.size() == 1) lines.emplace_back("(none)");
  return lines;
}

Lines running_score(const match::View& view, std::size_t width) {
  const match::Stats& stats = view.players.front();
  Lines lines = list_digits(view, true);
  append(lines, list_digits(view, false));
  lines.push_back("Number of match attempts you have made: " + std::to_string(stats.turns));
  const std::string label = "Success percentage so far (number of matches / number of attempts):";
  const std::string value = std::to_string(stats.accuracy_percent().value_or(0)) + "% (" +
                            count_of(stats.matches, "match") + " / " +
                            count_of(stats.turns, "attempt") + ")";
  append(lines, flow({label, value}, " ", width));
  return lines;
}

App rules_sheet() {
  return {
      .name = "match-digits",
      .help = {.summary = "Find the digits 1 to 8, twice each, on a 4 x 4 grid that you never see. "
                          "Enter q to leave.",
               .options = {{"no-pause", nullptr, "do not wait for a key before exiting"}},
               .example = "--seed 42 --no-pause"},
      .rules = match::presets::digits,
      .boards = {.symbols = one_to_eight,
                 .allows =
                     [](const match::Grid& grid) {
                       const bool fits =
                           grid.size() <= 16 && grid.rows() <= 8 && grid.columns() <= 8;
                       return grid.holes().empty() ? grid == match::Grid{} : fits;
                     },
                 .size_rule = "4 x 4, or with holes at most 8 x 8 and 16 cards"},
      .asking = {.notation = from_1,
                 .first_prompt = "Enter the first coordinates (x,y): ",
                 .second_prompt = second_prompt,
                 .examples = {"1,2\tPicks the digit in row 1, column 2; 1,2 3,4 picks two",
                              "9,9 9,9\tShows the whole grid"}},
      .showing = {.card = "Digit located at @ is: #",
                  .match = "Digits MATCH",
                  .miss = {"Digits DO NOT MATCH"}},
  };
}

/// A bad entry starts the attempt again, and 9,9 at both prompts shows the grid.
class DigitsHooks final : public Hooks {
 public:
  [[nodiscard]] std::optional<std::string_view> question(
      std::optional<std::string_view> usual) const override {
    return nines_ > 0 ? second_prompt : usual;
  }

  Reply reply(std::string_view entry, std::size_t named, Reply usual) override {
    const match::Grid large = *match::Grid::make(9, 9);
    const auto places =
        check_length(entry) ? match::parse_slots(entry, large, from_1).value_or({}) : Picks{};
    const auto nines =
        static_cast<std::size_t>(std::count(places.begin(), places.end(), *large.slot_at({8, 8})));
    const std::size_t earlier = std::exchange(nines_, 0);
    const bool asks_for_grid = nines > 0 && earlier + named + places.size() <= 2;
    if (asks_for_grid && nines == places.size() && named == 0) {
      nines_ = (earlier + nines) % 2;
      return {.peeks = nines_ == 0};
    }
    if (asks_for_grid || (earlier > 0 && !usual.refusal)) {
      usual.refusal = {match::ErrorCode::bad_text, "To see the grid, enter 9,9 at both prompts."};
    }
    if (usual.refusal) usual.picks.clear();
    return usual;
  }

  [[nodiscard]] Lines remarks(Spot spot, const match::View& view, std::size_t width,
                              Palette /*palette*/) const override {
    return spot == Spot::after_turn ? running_score(view, width) : Lines{};
  }

 private:
  std::size_t nines_ = 0;  // how often this attempt has named 9,9
};

/// Why a board does not have each digit twice, if it does not.
std::optional<std::string> fault_of(const match::Board& board) {
  for (std::size_t id = 0; id < board.groups(); ++id) {
    const auto face = static_cast<match::Face>(id);
    if (std::count(board.faces().begin(), board.faces().end(), face) != 2) {
      return "the board must have " + one_to_eight(face) + " exactly twice";
    }
  }
  return std::nullopt;
}

void say_directions(const match::View& view, Log& log) {
  const std::string rows = std::to_string(view.grid.rows());
  const std::string columns = std::to_string(view.grid.columns());
  log.say_paragraph(
      "The digits 1 to " + std::to_string(view.remaining.size()) + " are hidden twice each in a " +
      rows + " x " + columns +
      " grid. Name two places as x,y to see their digits: x is the row and y the column, from 1,1 "
      "at the top left to " +
      rows + ',' + columns +
      " at the bottom right. Enter 9,9 at both prompts to see the whole grid, or q to leave.");
  if (view.grid.holes().empty()) return;
  log.say("A dot is a hole, with no digit:");
  log.say(split(view.grid.to_text(), '\n'));
}

void play(const App& app, const Options& options, Console& console) {
  Log& log = console.log();
  Setup setup(app, options);
  match::Record record = setup.open({}, app.rules);
  if (const auto fault = fault_of(record.board())) {
    setup.saved() ? setup.reject_save(*fault) : options.reject("board", *fault);
  }
  setup.check_save(app.rules);
  const match::View& view = record.game().live_view();

  if (!setup.finished()) {
    say_directions(view, log);
    if (view.turns > 0) log.say(running_score(view, log.width()));
  }
  DigitsHooks hooks;
  console.play(record, {app, hooks}, setup.save_file());

  if (view.ending == match::Ending::won) {
    log.say("You matched all the pairs in " + count_of(view.turns, "guess") + ".");
    if (view.assisted) log.say("The grid was revealed during this game.");
  } else {
    log.say("You left with " + progress(view) + ".");
  }
  log.say(closing_lines(record, app, options, setup.save_file()));
  if (!options.has("no-pause")) console.ask_for_a_key("Press any key to continue . . .");
}

}  // namespace
}  // namespace app::digits

int main(int argc, char** argv) {
  return app::launch(app::digits::rules_sheet(), argc, argv, app::digits::play);
}
