// match-digits: a board that is never drawn, with a running score and a way to cheat.
#include "common/launch/ending.hpp"
#include "common/launch/launch.hpp"
#include "common/launch/setup.hpp"
#include "common/text/english.hpp"

namespace app::digits {
namespace {

constexpr Symbols one_to_eight{Symbols::Kind::numbers, 8};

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
                 .uses_every_symbol = true,
                 .allows = [](match::Grid grid) { return grid == match::Grid{}; },
                 .size_rule = "4 x 4"},
      .asking = {.notation = {match::Notation::Kind::coordinates_from_1},
                 .first_prompt = "Enter the first coordinates (x,y): ",
                 .second_prompt = "Enter the second coordinates (x,y): ",
                 .bad_entry_restarts_turn = true,
                 .peek_position = "9,9",
                 .examples = {"1,2\tPicks the digit in row 1, column 2; 1,2 3,4 picks two",
                              "9,9 9,9\tShows the whole grid"}},
      .showing = {.card = "Digit located at @ is: #",
                  .match = "Digits MATCH",
                  .miss = {"Digits DO NOT MATCH"},
                  .score = running_score},
  };
}

void play(const App& app, const Options& options, Console& console) {
  Log& log = console.log();
  Setup setup(app, options);
  setup.check_save(app.rules);
  match::Record record = setup.open({}, app.rules);
  const match::View& view = record.game().live_view();

  if (!setup.finished()) {
    log.say_paragraph(
        "The digits 1 to 8 are hidden twice each in a 4 x 4 grid. Name two places as x,y to see "
        "their digits: x is the row and y the column, from 1,1 at the top left to 4,4 at the "
        "bottom right. Enter 9,9 at both prompts to see the whole grid, or q to leave.");
    if (view.turns > 0) log.say(running_score(view, log.width()));
  }
  console.play(record, {app}, setup.save_file());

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
