// match-coords: rows and columns from 0, with a line in a results file for every game.
#include "board.hpp"
#include "common/launch/ending.hpp"
#include "common/launch/launch.hpp"
#include "common/text/english.hpp"
#include "common/text/failure.hpp"
#include "results.hpp"

namespace app::coords {
namespace {

constexpr std::string_view title = "Find all the matching pairs on the board!";

App rules_sheet() {
  return {
      .name = "match-coords",
      .help = {.summary = "Find the pairs of numbers by row and column, counted from 0. Each game "
                          "adds a line to a results file. Enter q to leave.",
               .options = {{"rows", "R", "rows, up to 16; rows x columns must be even"},
                           {"cols", "C", "columns, up to 16; give both, or neither for 4 x 4"},
                           {"name", "NAME", "the player's name (default: ask)"},
                           {"output", "FILE", "the results file (default: match-results.txt)"},
                           picking_option,
                           no_mouse_option},
               .example = "--rows 4 --cols 3 --name \"Ada Lovelace\""},
      .rules = match::presets::coords,
      .boards = {.symbols = {Symbols::Kind::numbers, 128},
                 .allows =
                     [](const match::Grid& grid) {
                       return grid.size() % 2 == 0 && grid.rows() <= 16 && grid.columns() <= 16;
                     },
                 .size_rule = "an even number of cards, and at most 16 x 16"},
      .asking = {.notation = {match::Notation::Kind::coordinates_from_0},
                 .first_prompt = "Enter x and y position of the first card: ",
                 .second_prompt = "Enter x and y position of the second card: ",
                 .examples = {"0 1\tPicks the card in row 0, column 1; 0 1 1 0 picks two"}},
      .showing = {.card = "The card at @ is #.",
                  .match = "Match found!",
                  .miss = {"No match.", "Flipping cards over again."},
                  .log_board = draw_tight,
                  .screen_boards = {draw_spaced, draw_tight}},
  };
}

class CoordsHooks final : public Hooks {
 public:
  [[nodiscard]] std::optional<std::string_view> question(
      std::optional<std::string_view> usual) const override {
    return usual.value_or("Enter 'q' to quit or press any key to continue...");
  }

  [[nodiscard]] Lines remarks(Spot spot, const match::View& /*view*/, std::size_t width,
                              Palette /*palette*/) const override {
    return spot == Spot::above_board ? wrap(title, width) : Lines{};
  }
};

void play(const App& app, const Options& options, Console& console) {
  Log& log = console.log();
  Setup setup(app, options);
  auto name = known_name(options, setup);
  const Results results(options, setup);
  setup.check_save(setup.rules_with_picking());

  log.say("Welcome to my game!");
  if (setup.saved()) log.say("This is the saved game of " + *name + ".");
  if (!name) name = ask_name(console);
  if (!name) return;
  if (!setup.finished()) {
    log.say("Name each card by x, its row, and y, its column, such as 0 1. Enter q to quit.");
    log.say(title);
  }

  match::Record record =
      setup.open(setup.size().value_or(match::Grid{}), setup.rules_with_picking());
  record.notes()["name"] = *name;
  results.expect_line(record);
  CoordsHooks hooks;
  const Presentation presentation{app, hooks, {"x is the row, y the column; q quits."}};
  console.play(record, presentation, setup.save_file());

  const match::View view = record.game().view();
  const bool won = view.ending == match::Ending::won;
  const std::string line =
      *name + (won ? " won in " + count_of(view.turns, "turn") : ": Don't give up");
  const bool added = results.add(line, record, console);
  if (!won) log.say("You left with " + progress(view) + ".");
  if (!won || setup.finished()) draw_last_board(record.game(), presentation, log);
  if (won || !setup.save_file().path()) log.say(line + (won ? "!" : "."));
  if (added) log.say("The result was added to " + path_in_quotes(results.path()) + ".");
  const std::string output = options.has("output") ? option("output", results.path()) : "";
  log.say(
      closing_lines(record, app, options, setup.save_file(), {size_options(view.grid), output}));
}

}  // namespace
}  // namespace app::coords

int main(int argc, char** argv) {
  return app::launch(app::coords::rules_sheet(), argc, argv, app::coords::play);
}
