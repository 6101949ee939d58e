#include "ending.hpp"

#include <match/analysis.hpp>

#include <algorithm>
#include <cmath>

#include "words.hpp"

namespace app {
namespace {

/// A word of a command that can be pasted into a shell.
std::string shell_word(std::string_view text) {
  const std::string word = printable(text, std::string::npos);
  const bool simple = std::all_of(word.begin(), word.end(), [](char c) {
    return (c >= '-' && c <= ':') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
  });
  return simple ? word : platform::quote_argument(word);
}

void say_review(const match::Review& review, Display& display) {
  if (review.par) {
    display.log("Par, with a perfect memory, is " + count_of(std::lround(*review.par), "turn") +
                "; you took " + std::to_string(review.turns) + ".");
  }
  display.log("Lucky matches: " + std::to_string(review.lucky_matches) +
              ". Slips (misses that memory would have avoided): " + std::to_string(review.slips) +
              ".");
}

/// The options that deal this board, unless they would give away cards not yet found.
std::optional<std::string> deal_options(const Session& session) {
  const App& app = session.setup().app();
  const match::Board& board = session.record().board();
  if (const auto seed = board.seed()) {
    const bool sized =
        std::any_of(app.help.options.begin(), app.help.options.end(),
                    [](Option option) { return option.name == std::string("rows"); });
    return (sized ? "--rows " + std::to_string(board.grid().rows()) + " --cols " +
                        std::to_string(board.grid().columns()) + " "
                  : "") +
           "--seed " + std::to_string(seed->value());
  }
  if (!session.over() || session.view().ending == match::Ending::resigned) return std::nullopt;
  return "--board " + shell_word(format_board(board, app.symbols));
}

}  // namespace

std::string progress(const match::View& view) {
  return std::to_string(view.groups_found) + " of the " +
         count_of(view.groups_found + view.groups_left, "pair") + " found in " +
         count_of(view.turns, "turn");
}

void say_last_words(const Session& session, Display& display) {
  const match::View view = session.view();
  if (view.ending == match::Ending::won && view.players.size() == 1) {
    say_review(match::review(session.record()).front(), display);
  }
  const Options& options = session.setup().options();
  const std::string command = "  " + shell_word(options.program()) + " ";
  if (const auto& path = session.setup().save_path(); path && !session.over()) {
    const auto output = options.text("output");
    display.log("To go on with the saved game:");
    display.log(command + "--resume " + shell_word(*path) +
                (output ? " --output " + shell_word(*output) : ""));
  }
  if (const auto deal = deal_options(session)) {
    display.log("To deal this board again:");
    display.log(command + *deal);
  } else {
    display.log("To deal this board again, give the same --board.");
  }
}

}  // namespace app
