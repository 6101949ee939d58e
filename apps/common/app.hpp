// What tells one game from another. Each main.cpp fills in an `App`, and derives its `Hooks`.
#pragma once

#include <match/notation.hpp>
#include <match/view.hpp>

#include <optional>
#include <string_view>
#include <vector>

#include "canvas/cells.hpp"
#include "options/options.hpp"
#include "text/symbols.hpp"

namespace app {

/// The boards that a game can be played on.
struct Boards {
  Symbols symbols;
  bool (*allows)(const match::Grid&);
  std::string_view size_rule;   ///< What `allows` asks for, to follow "must be".
  bool may_have_sides = false;  ///< If so, the game has the option `--sides`.
};

/// How a turn is asked for.
struct Asking {
  match::Notation notation;
  std::string_view first_prompt;
  std::string_view second_prompt;
  Lines examples;  ///< For the help: an entry, a tab, and what it does.
};

/// How play is shown.
struct Showing {
  std::string_view card;  ///< A turned card, with @ for its position and # for its symbol.
  std::string_view match;
  Lines miss;
  DrawBoard log_board = nullptr;
  std::vector<DrawBoard> screen_boards{};  ///< The best first. Without any, play is always a log.
};

struct App {
  std::string_view name;
  Help help;
  match::Rules rules;  ///< Before the options change them.
  Boards boards;
  Asking asking;
  Showing showing;
};

/// What comes of an entry or a click.
struct Reply {
  std::vector<match::Slot>
      picks{};  ///< All that the turn has named, and the game has not been given.
  std::optional<match::Error> refusal{};
  bool peeks = false;  ///< Whether it asks to see the whole board.
};

/// Where a game can add lines. The full screen has the first two, and the log the last three.
enum class Spot { above_board, below_board, before_turn, after_turn };

/// How a game departs from the usual play. The defaults change nothing.
class Hooks {
 public:
  virtual ~Hooks() = default;
  /// The prompt, which is usually absent during a reveal.
  [[nodiscard]] virtual std::optional<std::string_view> question(
      std::optional<std::string_view> usual) const {
    return usual;
  }
  /// The entry is empty for a click. `named` is what the turn had named before it.
  virtual Reply reply(std::string_view /*entry*/, std::size_t /*named*/, Reply usual) {
    return usual;
  }
  [[nodiscard]] virtual Lines remarks(Spot /*spot*/, const match::View& /*view*/,
                                      std::size_t /*width*/, Palette /*palette*/) const {
    return {};
  }
};

}  // namespace app
