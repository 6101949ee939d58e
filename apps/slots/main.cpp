// match-slots: numbered slots, against the clock or against other players.
#include <chrono>
#include <utility>

#include "board.hpp"
#include "common/launch/ending.hpp"
#include "common/launch/launch.hpp"
#include "common/text/english.hpp"
#include "settings.hpp"

namespace app::slots {
namespace {

using namespace std::chrono_literals;

App rules_sheet() {
  return {
      .name = "match-slots",
      .help = {.summary = "Find the pairs of symbols behind numbered slots, against the clock or "
                          "against other players. Enter q to leave.",
               .options =
                   {{"rows", "R", "rows; rows x columns must be even and from 16 to 64"},
                    {"cols", "C", "columns; give both, or neither to be asked"},
                    {"seconds-per-pair", "S",
                     "time for each pair (default: 30 alone, and no limit with others)"},
                    {"seconds-per-match", "S", "time that a match adds to the clock, such as 5"},
                    {"seconds-per-miss", "S", "time that a miss adds, such as -2"},
                    {"reveal-seconds", "S", "how long a turn shows (default: 3)"},
                    {"players", "N", "people sharing the keyboard, 1 to 8 (default: 1)"},
                    {"computer", "LEVEL", "add an opponent: easy, normal, hard, perfect or master"},
                    {"half-life", "H", "add an opponent that forgets as people do; 6 is usual"},
                    {"sides", nullptr, "split each pair between the two halves of the slots"},
                    {"no-bell", nullptr, "do not ring the bell for a match"},
                    picking_option,
                    no_mouse_option},
               .example = "--rows 5 --cols 4 --picking one-at-a-time --computer normal"},
      .rules = match::presets::match_slots,
      .boards = {.symbols = {Symbols::Kind::letters, 32},
                 .allows =
                     [](const match::Grid& grid) {
                       return grid.size() % 2 == 0 && grid.size() >= 16 && grid.size() <= 64;
                     },
                 .size_rule = "an even number of slots, from 16 to 64",
                 .may_have_sides = true},
      .asking = {.notation = {match::Notation::Kind::slot_numbers},
                 .first_prompt = "Enter first slot to view: ",
                 .second_prompt = "Enter second slot to view: ",
                 .examples = {"7\tPicks slot 7; 3 7 picks two",
                              "Enter\tHides a turn's cards sooner"}},
      .showing = {.card = "Slot @ is #.",
                  .match = "Match",
                  .miss = {"No Match"},
                  .log_board = draw_grid,
                  .screen_boards = {draw_cards, draw_grid}},
  };
}

class SlotsHooks final : public Hooks {
 public:
  explicit SlotsHooks(Lines names) : names_(std::move(names)) {}

  Reply reply(std::string_view /*entry*/, std::size_t /*named*/, Reply usual) override {
    if (usual.refusal && usual.refusal->code == match::ErrorCode::already_matched) {
      usual.refusal->message = "Previously matched";
    }
    if (usual.refusal && usual.refusal->code == match::ErrorCode::same_side) {
      usual.refusal->message = "Those are in the same half: pick one slot from each.";
    }
    return usual;
  }

  [[nodiscard]] Lines remarks(Spot spot, const match::View& view, std::size_t width,
                              Palette palette) const override {
    if (spot == Spot::above_board) return scoreboard(view, width, palette);
    if (spot == Spot::below_board && view.phase == match::Phase::picking) return whose_turn(view);
    if (spot != Spot::before_turn) return {};
    Lines lines{""};
    append(lines, status(view, Size{}.columns - 1, palette));
    append(lines, scoreboard(view, Size{}.columns - 1, palette));
    return lines;
  }

 private:
  [[nodiscard]] Lines whose_turn(const match::View& view) const {
    using std::to_string;
    std::string line = names_.empty() ? "" : names_[view.player] + "'s turn.";
    if (const std::size_t cards = view.cards.size(); view.sides) {
      line += (line.empty() ? "Pick" : " Pick") + (" one of 1 to " + to_string(cards / 2)) +
              " and one of " + to_string(cards / 2 + 1) + " to " + to_string(cards) + '.';
    }
    return line.empty() ? Lines{} : Lines{line};
  }

  [[nodiscard]] Lines scoreboard(const match::View& view, std::size_t width,
                                 Palette palette) const {
    Lines scores;
    for (std::size_t player = 0; player < names_.size(); ++player) {
      const std::string score =
          names_[player] + ": " + std::to_string(view.players[player].matches);
      scores.push_back(player == view.player ? palette.paint(style::picked, "> " + score)
                                             : "  " + score);
    }
    return flow(scores, "    ", width);
  }

  Lines names_;  // empty in a game for one
};

Lines directions(const match::Rules& rules) {
  const std::string turn = rules.picking == match::Picking::together ? "Name two slots to see both"
                                                                     : "Turn two, one by one";
  Lines lines{"Each slot hides a symbol, and the symbols come in pairs. " + turn +
                  ": a pair stays up, and the rest are hidden again.",
              "Press Enter to hide them sooner. Enter q at a prompt to leave."};
  if (rules.players > 1) lines.emplace_back("A pair earns another turn, and the most pairs win.");
  return lines;
}

/// "5 minutes and 0 seconds"
std::string minutes_and_seconds(match::Duration time) {
  constexpr std::chrono::minutes minute{1};
  return count_of(time / minute, "minute") + " and " +
         count_of(match::format_seconds(time % minute), "second");
}

Lines time_allowed(const match::View& view) {
  if (!view.time_left || view.ending) return {};
  // A resumed game's time is not given to the microsecond.
  const match::Duration left = *view.time_left;
  const bool round = view.now > 0s && left > 1s;
  Lines lines{"Each pair is allowed " +
                  count_of(match::format_seconds(view.rules.time_limit.duration), "second") + ".",
              "You will have " + minutes_and_seconds(round ? left - left % 1s : left) +
                  " to find the " + count_of(view.groups_left, "pair") + "."};
  for (const auto& [turn, change] :
       {std::pair("A match ", view.rules.time_per_match), {"A miss ", view.rules.time_per_miss}}) {
    if (change == 0s) continue;
    lines.push_back(turn + std::string(change > 0s ? "wins " : "costs ") +
                    count_of(match::format_seconds(abs(change)), "second") + ".");
  }
  return lines;
}

Lines scores(const match::View& view, const Lines& names) {
  Lines lines;
  Lines winners;
  for (const auto& place : match::standings(view.players, match::scoring::groups_found())) {
    const std::string& name = names[place.player];
    lines.push_back("  " + name + ": " + count_of(view.players[place.player].matches, "pair"));
    if (place.rank == 1) winners.push_back(name);
  }
  const std::string all = flow(winners, " and ", std::string::npos).front();
  if (view.ending)
    lines.push_back(winners.size() == 1 ? all + " wins!" : "It is a tie between " + all + ".");
  return lines;
}

void play(const App& app, const Options& options, Console& console) {
  Log& log = console.log();
  Setup setup(app, options);
  const Settings settings = read_settings(options, setup);
  setup.check_save(settings.rules);

  SlotsHooks hooks(settings.names());
  Presentation presentation{app, hooks, directions(settings.rules), !options.has("no-bell")};
  if (!setup.finished()) {
    for (const std::string& paragraph : presentation.directions) log.say_paragraph(paragraph);
  }
  const auto size = setup.size() ? setup.size() : ask_size(app.boards, console);
  if (!size) return;

  match::Record record = setup.open(*size, settings.rules);
  const match::View& view = record.game().live_view();
  const auto computer = settings.seat_computer(record);
  log.say(time_allowed(view));
  append(presentation.directions, time_allowed(view));
  console.play(record, presentation, setup.save_file(), computer.get());

  if (view.ending == match::Ending::won) {
    if (setup.finished()) draw_last_board(record.game(), presentation, log);
    log.say("All matched in " +
            minutes_and_seconds(std::chrono::floor<std::chrono::seconds>(view.time_used)) +
            ", with " + count_of(view.turns, "turn") + ".");
  } else {
    log.say(view.ending == match::Ending::timed_out
                ? Lines{"Time has expired",
                        "It ended with " + progress(view) + ". The pairs were here:"}
                : Lines{"You left with " + progress(view) + "."});
    draw_last_board(record.game(), presentation, log);
  }
  if (view.players.size() > 1) log.say(scores(view, settings.names()));
  log.say(closing_lines(record, app, options, setup.save_file(), {size_options(view.grid)}));
}

}  // namespace
}  // namespace app::slots

int main(int argc, char** argv) {
  return app::launch(app::slots::rules_sheet(), argc, argv, app::slots::play);
}
