// match-coords: rows and columns from 0, with a line in a results file for every game.
#include <filesystem>

#include "board.hpp"
#include "common/ending.hpp"
#include "common/failure.hpp"
#include "common/table.hpp"
#include "common/words.hpp"

namespace app::coords {
namespace {

const App& this_app() {
  static const App app{
      .name = "match-coords",
      .help = {.summary = "Find the pairs of numbers by row and column, counted from 0. Each game "
                          "adds a line to a results file. Enter q to leave.",
               .options = {{"rows", "R", "rows, up to 16; rows x columns must be even"},
                           {"cols", "C", "columns, up to 16; give both, or neither for 4 x 4"},
                           {"name", "NAME", "the player's name (default: ask)"},
                           {"output", "FILE", "the results file (default: match-results.txt)"}},
               .example = "--rows 4 --cols 3 --name \"Ada Lovelace\""},
      .rules = match::presets::coords,
      .notation = {match::Notation::Kind::coordinates_from_0},
      .symbols = {Symbols::Kind::numbers, 128},
      .allows =
          [](match::Grid grid) {
            return grid.size() % 2 == 0 && grid.rows() <= 16 && grid.columns() <= 16;
          },
      .size_rule = "an even number of cards, and at most 16 x 16",
  };
  return app;
}

std::string clean_name(std::string_view text) { return printable(text, 100); }

/// The name that the options or the saved game give, if they do.
std::optional<std::string> known_name(const Setup& setup) {
  const Options& options = setup.options();
  const std::string given = clean_name(options.text("name").value_or(""));
  if (options.has("name") && given.empty()) options.reject("name", "a name cannot be blank");
  if (!setup.saved()) return given.empty() ? std::nullopt : std::optional(given);
  const std::string saved = clean_name(setup.saved_note("name").value_or(""));
  if (saved.empty()) setup.reject_save("it has no 'name' note");
  options.check_against_save("name", given == saved);
  return saved;
}

std::optional<std::string> ask_name(Console& console) {
  while (const auto entry = console.ask_text("Please enter your full name: ")) {
    if (entry->too_long) console.display().say(line_too_long().message);
    if (std::string name = clean_name(entry->text); !name.empty()) return name;
  }
  return std::nullopt;
}

bool same_file(const std::string& one, const std::string& other) {
  const auto resolve = [](const std::string& path) {
    std::error_code ignored;  // a path that cannot be resolved fails when it is opened
    const std::filesystem::path utf8 = std::u8string(path.begin(), path.end());
    return std::filesystem::weakly_canonical(std::filesystem::absolute(utf8, ignored), ignored);
  };
  return !resolve(one).empty() && resolve(one) == resolve(other);
}

void play_turns(Session& session, Table& table, Console& console) {
  Display& display = console.display();
  while (session.going()) {
    table.log_board();
    const auto turn = table.ask_turn();
    if (!turn) return;
    table.show(*turn);
    if (turn->matched) {
      display.say(display.ink()(Tone::good, "Match found!"));
    } else {
      display.say(display.ink()(Tone::bad, "No match."));
      display.say("Flipping cards over again.");
    }
    if (session.over()) return;
    console.ask_to_continue("Enter 'q' to quit or press any key to continue...");
    session.put_away();
  }
}

void play(const Options& options, Console& console) {
  Display& display = console.display();
  const Setup setup(this_app(), options);
  auto name = known_name(setup);
  const std::string results = options.text("output").value_or("match-results.txt");
  if (setup.save_path() && same_file(*setup.save_path(), results)) {
    options.reject(setup.saved() ? "resume" : "save", "that is the results file (--output)");
  }
  setup.check_save_is_new();
  if (const auto error =
          setup.finished() ? std::error_code{} : platform::check_appendable(results)) {
    throw FileError(cannot("write", results, error.message()));
  }

  display.log("Welcome to my game!");
  if (setup.saved()) display.log("This is the saved game of " + *name + ".");
  if (!name) name = ask_name(console);
  if (!name) return;
  const Lines directions{"Find all the matching pairs on the board!",
                         "x is the row, y the column; q quits."};
  if (!setup.finished()) {
    display.log("Name each card by x, its row, and y, its column, such as 0 1. Enter q to quit.");
    display.log(directions.front());
  }

  Session session(
      setup, console,
      setup.open(setup.size().value_or(match::Grid{}), this_app().rules, {{"name", *name}}));
  Table table(session, console,
              {.first_prompt = "Enter x and y position of the first card: ",
               .second_prompt = "Enter x and y position of the second card: ",
               .already_matched = "That card is already matched.",
               .card_noun = "The card at",
               .back = [](match::Slot /*unused*/) { return std::string("*"); },
               .draw = draw_board,
               .directions = directions});
  play_turns(session, table, console);
  table.close();

  const match::View view = session.view();
  const bool won = view.ending == match::Ending::won;
  const std::string line =
      *name + (won ? " won in " + count_of(view.turns, "turn") : ": Don't give up");
  // A suspended game has no result yet, and a finished one has had its line.
  if (!setup.finished() && (won || !setup.save_path())) {
    if (const auto error = platform::append_line(results, line)) {
      console.fail(cannot("write", results, error.message()));
    }
  }
  if (!won) display.log("You left with " + progress(view) + ".");
  if (!won || setup.finished()) table.log_last_board();
  if (won || !setup.save_path()) display.log(line + (won ? "!" : "."));
  say_last_words(session, display);
}

}  // namespace
}  // namespace app::coords

int main(int argc, char** argv) {
  return app::run(app::coords::this_app(), argc, argv, app::coords::play);
}
