// match-digits: a board that is never drawn, with a running score and a way to cheat.
#include <algorithm>

#include "common/ending.hpp"
#include "common/picks.hpp"
#include "common/words.hpp"

namespace app::digits {
namespace {

const App& this_app() {
  static const App app{
      .name = "match-digits",
      .help = {.summary = "Find the digits 1 to 8, twice each, on a 4 x 4 grid that you never see. "
                          "Enter q to leave.",
               .options = {{"no-pause", nullptr, "do not wait for a key before exiting"}},
               .example = "--seed 42 --no-pause"},
      .rules = match::presets::digits,
      .notation = {match::Notation::Kind::coordinates_from_1},
      .symbols = {Symbols::Kind::numbers, 8},
      .all_symbols = true,
      .allows = [](match::Grid grid) { return grid == match::Grid{}; },
      .size_rule = "4 x 4",
  };
  return app;
}

/// How many of the entry's positions are 9,9, and how many it has.
std::pair<std::size_t, std::size_t> count_nines(const Entry& entry) {
  const match::Grid nine_by_nine = *match::Grid::make(9, 9);
  const Picks slots =
      match::parse_slots(entry.text, nine_by_nine, this_app().notation).value_or({});
  const match::Slot corner{nine_by_nine.size() - 1};
  return {static_cast<std::size_t>(std::count(slots.begin(), slots.end(), corner)), slots.size()};
}

/// What the answers to both prompts come to.
struct Attempt {
  Picks picks;
  std::size_t nines = 0;
  std::optional<std::string> refusal;
};

std::optional<Attempt> ask_attempt(const Session& session, Console& console) {
  Attempt attempt;
  for (std::size_t given = 0; given < 2;) {
    const auto entry = console.ask(given == 0 ? "Enter the first coordinates (x,y): "
                                              : "Enter the second coordinates (x,y): ");
    if (!entry) return std::nullopt;
    if (const auto [nines, positions] = count_nines(*entry); nines > 0 && given + positions <= 2) {
      attempt.nines += nines;
      given += positions;
      continue;
    }
    const auto picks = add_picks(attempt.picks, *entry, session.game(), {}, this_app().notation);
    if (!picks) return Attempt{{}, 0, picks.error().message};
    attempt.picks = *picks;
    given = attempt.nines + attempt.picks.size();
  }
  if (attempt.nines == 1) attempt.refusal = "To see the grid, enter 9,9 at both prompts.";
  return attempt;
}

void say_digits(const match::View& view, bool matched, Display& display) {
  display.log(matched ? "So far you have matched digits:" : "So far you have not matched digits:");
  bool any = false;
  for (std::size_t id = 0; id < view.remaining.size(); ++id) {
    if ((view.remaining[id] == 0) != matched) continue;
    display.log(this_app().symbols(static_cast<match::Face>(id)));
    any = true;
  }
  if (!any) display.log("(none)");
}

void say_score(const match::View& view, Display& display) {
  say_digits(view, true, display);
  say_digits(view, false, display);
  const match::Stats& stats = view.players.front();
  display.log("Number of match attempts you have made: " + std::to_string(stats.turns));
  const std::string label = "Success percentage so far (number of matches / number of attempts):";
  const std::string value = std::to_string(stats.accuracy_percent().value_or(0)) + "% (" +
                            count_of(stats.matches, "match") + " / " +
                            count_of(stats.turns, "attempt") + ")";
  const std::size_t width =
      platform::output_is_terminal() ? platform::terminal_size().columns : std::string::npos;
  for (const std::string& line : flow({label, value}, " ", width)) display.log(line);
}

void say_turn(const Turn& turn, const match::View& view, Display& display) {
  for (const match::Card card : turn.cards) {
    display.log("Digit located at " +
                *match::format_slot(card.slot, view.grid, this_app().notation) +
                " is: " + this_app().symbols(card.face));
  }
  display.log(turn.matched ? display.ink()(Tone::good, "Digits MATCH")
                           : display.ink()(Tone::bad, "Digits DO NOT MATCH"));
  say_score(view, display);
}

void play(const Options& options, Console& console) {
  Display& display = console.display();
  const Setup setup(this_app(), options);
  setup.check_save_is_new();
  Session session(setup, console, setup.open({}, this_app().rules));

  if (!setup.finished()) {
    display.log_paragraph(
        "The digits 1 to 8 are hidden twice each in a 4 x 4 grid. Name two places as x,y to see "
        "their digits: x is the row and y the column, from 1,1 at the top left to 4,4 at the "
        "bottom right. Enter 9,9 at both prompts to see the whole grid, or q to leave.");
    if (session.view().turns > 0) say_score(session.view(), display);
  }
  while (session.going()) {
    const auto attempt = ask_attempt(session, console);
    if (!attempt) break;
    if (attempt->refusal) {
      display.log(*attempt->refusal);
    } else if (attempt->nines == 0) {
      if (const auto turn = session.play(match::Action::pick(attempt->picks))) {
        say_turn(*turn, session.view(), display);
      }
    } else if (const auto board = session.peek()) {
      for (const auto& row : split(format_board(*board, this_app().symbols), '/')) display.log(row);
    }
  }
  session.close();

  const match::View view = session.view();
  if (view.ending == match::Ending::won) {
    display.log("You matched all the pairs in " + count_of(view.turns, "guess") + ".");
    if (view.assisted) display.log("The grid was revealed during this game.");
  } else {
    display.log("You left with " + progress(view) + ".");
  }
  say_last_words(session, display);
  if (!options.has("no-pause")) console.ask_any_key("Press any key to continue . . .");
}

}  // namespace
}  // namespace app::digits

int main(int argc, char** argv) {
  return app::run(app::digits::this_app(), argc, argv, app::digits::play);
}
