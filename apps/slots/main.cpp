// match-slots: numbered slots, against the clock or against other players.
#include <algorithm>
#include <chrono>

#include "board.hpp"
#include "common/ending.hpp"
#include "common/table.hpp"
#include "common/words.hpp"
#include "settings.hpp"

namespace app::slots {
namespace {

using namespace std::chrono_literals;

const App& this_app() {
  static const App app{
      .name = "match-slots",
      .help = {.summary = "Find the pairs of symbols behind numbered slots, against the clock or "
                          "against other players. Enter q to leave.",
               .options = {{"rows", "R", "rows; rows x columns must be even and from 16 to 64"},
                           {"cols", "C", "columns; give both, or neither to be asked"},
                           {"seconds-per-pair", "S",
                            "time for each pair (default: 30 alone, and "
                            "no limit with others)"},
                           {"reveal-seconds", "S", "how long a turn shows (default: 3)"},
                           {"players", "N", "people sharing the keyboard, 1 to 8 (default: 1)"},
                           {"computer", "LEVEL", "add an opponent: easy, normal, hard or perfect"},
                           {"no-bell", nullptr, "do not ring the bell for a match"}},
               .example = "--rows 5 --cols 4 --computer normal"},
      .rules = match::presets::slots,
      .adjustable = true,
      .notation = {match::Notation::Kind::slot_numbers},
      .symbols = {Symbols::Kind::letters, 32},
      .allows =
          [](match::Grid grid) {
            return grid.size() % 2 == 0 && grid.size() >= 16 && grid.size() <= 64;
          },
      .size_rule = "an even number of slots, from 16 to 64",
  };
  return app;
}

Lines directions(const match::Rules& rules) {
  Lines lines{
      "Each slot hides a symbol, and the symbols come in pairs. Name two slots to see "
      "both: a pair stays up, and the rest are hidden again.",
      "Press Enter to hide them sooner. Enter q at a prompt to leave."};
  if (rules.players > 1) lines.emplace_back("A pair earns another turn, and the most pairs win.");
  return lines;
}

std::optional<match::Grid> ask_size(Console& console) {
  while (true) {
    console.display().say("Size requirement: rows x columns must be even and from 16 to 64.");
    const auto rows = console.ask("Enter rows: ");
    if (!rows) return std::nullopt;
    auto size = match::parse_size(rows->text);
    if (!size && size.error().code == match::ErrorCode::bad_text) {
      const auto columns = console.ask("Enter columns: ");
      if (!columns) return std::nullopt;
      size = match::Grid::make(match::parse_number(rows->text).value_or(0),
                               match::parse_number(columns->text).value_or(0));
    }
    if (size && this_app().allows(*size)) return *size;
  }
}

Lines time_allowed(const match::View& view) {
  if (!view.time_left) return {};
  // A resumed game's time is not given to the microsecond.
  const match::Duration left = *view.time_left;
  const bool round = view.now > 0s && left > 1s;
  return {"Each pair is allowed " +
              count_of(match::format_seconds(view.rules.time_limit.duration), "second") + ".",
          "You will have " + minutes_and_seconds(round ? left - left % 1s : left) +
              " to find the " + count_of(view.groups_left, "pair") + "."};
}

void say_scores(const match::View& view, const Lines& names, Display& display) {
  Lines winners;
  for (const auto& place : match::standings(view.players, match::scoring::groups_found())) {
    const std::string& name = names[place.player];
    display.log("  " + name + ": " + count_of(view.players[place.player].matches, "pair"));
    if (place.rank == 1) winners.push_back(name);
  }
  if (!view.ending) return;
  display.log(winners.size() == 1 ? winners.front() + " wins!"
                                  : "It is a tie between " +
                                        flow(winners, " and ", std::string::npos).front() + ".");
}

void say_ending(const Session& session, Table& table, const Lines& names, Display& display) {
  const match::View view = session.view();
  if (view.ending == match::Ending::won) {
    if (session.setup().finished()) table.log_last_board();
    display.log("All matched in " +
                minutes_and_seconds(std::chrono::floor<std::chrono::seconds>(view.time_used)) +
                ", with " + count_of(view.turns, "turn") + ".");
  } else if (view.ending == match::Ending::timed_out) {
    display.log("Time has expired");
    display.log("It ended with " + progress(view) + ". The pairs were here:");
    table.log_last_board();
  } else {
    display.log("You left with " + progress(view) + ".");
    table.log_last_board();
  }
  if (!names.empty()) say_scores(view, names, display);
  say_last_words(session, display);
}

void play(const Options& options, Console& console) {
  Display& display = console.display();
  const Setup setup(this_app(), options);
  const Settings settings = read_settings(setup);
  setup.check_save_is_new();

  Lines on_screen = directions(settings.rules);
  if (!setup.finished()) {
    for (const std::string& paragraph : on_screen) display.log_paragraph(paragraph);
  }
  const auto size = setup.size() ? setup.size() : ask_size(console);
  if (!size) return;

  match::Record record = setup.open(*size, settings.rules);
  std::optional<match::MemoryBot> computer;
  if (settings.computer) {
    record.notes()["opponent"] = *settings.computer;
    computer.emplace(*match::parse_level(*settings.computer),
                     record.board().seed().value_or(match::Seed{0}));
  }
  for (const std::string& line : setup.finished() ? Lines{} : time_allowed(record.game().view())) {
    display.log(line);
    on_screen.push_back(line);
  }

  const Lines names = settings.names();
  Session session(setup, console, std::move(record), computer ? &*computer : nullptr);
  Table table(session, console,
              {.first_prompt = "Enter first slot to view: ",
               .second_prompt = "Enter second slot to view: ",
               .already_matched = "Previously matched",
               .card_noun = "Slot",
               .back = [](match::Slot slot) { return std::to_string(slot.index() + 1); },
               .draw = draw_board,
               .directions = on_screen,
               .players = names});
  const match::Duration pace =
      std::min<match::Duration>(settings.rules.miss_reveal.duration, 800ms);
  const std::string bell = options.has("no-bell") ? "" : "\a";
  while (session.going()) {
    const match::View view = session.view();
    table.log_status();
    table.log_board();
    if (!names.empty()) display.say(names[view.player] + "'s turn.");
    const bool computers_turn = computer && view.player == names.size() - 1;
    const auto turn =
        computers_turn ? table.act_out(computer->choose(view), pace) : table.ask_turn();
    if (!turn) break;
    table.show(*turn);
    display.say(turn->matched ? display.ink()(Tone::good, "Match") + bell
                              : display.ink()(Tone::bad, "No Match"));
    table.hold_reveal();
  }
  table.close();
  say_ending(session, table, names, display);
}

}  // namespace
}  // namespace app::slots

int main(int argc, char** argv) {
  return app::run(app::slots::this_app(), argc, argv, app::slots::play);
}
