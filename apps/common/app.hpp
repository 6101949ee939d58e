// What tells the three games apart, and how one is run.
#pragma once

#include <match/board.hpp>
#include <match/notation.hpp>
#include <match/rules.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "options.hpp"
#include "symbols.hpp"

namespace app {

class Console;

struct App {
  std::string_view name;
  Help help;
  match::Rules rules;
  /// Whether options change the players and the times. Otherwise a saved game must have `rules`.
  bool adjustable = false;
  match::Notation notation;
  Symbols symbols;
  /// Whether a board must use each symbol exactly twice.
  bool all_symbols = false;
  bool (*allows)(match::Grid);
  /// What `allows` asks for, to follow "must be".
  std::string_view size_rule;
};

/// Reads the command line, plays, restores the terminal, and returns the exit status.
int run(const App& app, int argc, char** argv, void (*play)(const Options&, Console&));

}  // namespace app
