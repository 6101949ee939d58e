// What tells the three games apart. Each main.cpp fills one of these in.
#pragma once

#include <match/notation.hpp>
#include <match/view.hpp>

#include <string_view>
#include <vector>

#include "canvas/cells.hpp"
#include "options/options.hpp"
#include "text/symbols.hpp"

namespace app {

/// The boards that a game can be played on.
struct Boards {
  Symbols symbols;
  bool uses_every_symbol = false;  ///< Exactly twice each.
  bool (*allows)(match::Grid);
  std::string_view size_rule;  ///< What `allows` asks for, to follow "must be".
};

/// How a turn is asked for.
struct Asking {
  match::Notation notation;
  std::string_view first_prompt;
  std::string_view second_prompt;
  std::string_view continue_prompt{};  ///< During a reveal that has no time of its own.
  std::string_view already_matched{};  ///< Instead of the library's words for it.
  bool bad_entry_restarts_turn = false;
  std::string_view peek_position{};  ///< Given at both prompts, it shows the whole board.
  Lines examples;                    ///< For the help: an entry, a tab, and what it does.
};

/// How play is shown.
struct Showing {
  std::string_view card;  ///< A turned card, with @ for its position and # for its symbol.
  std::string_view match;
  Lines miss;
  std::string_view title{};  ///< Above the board on the full screen.
  bool logs_status = false;  ///< Before each turn.
  DrawBoard log_board = nullptr;
  std::vector<DrawBoard> screen_boards{};  ///< The best first. Without any, play is always a log.
  Lines (*score)(const match::View&, std::size_t width) = nullptr;  ///< Logged after each turn.
};

struct App {
  std::string_view name;
  Help help;
  match::Rules rules;  ///< Before the options change them.
  Boards boards;
  Asking asking;
  Showing showing;
};

}  // namespace app
