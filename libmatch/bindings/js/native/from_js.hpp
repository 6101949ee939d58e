// JavaScript values as the library's. src/arguments.ts has checked their types and ranges, so only
// what the library itself judges can fail here.
#pragma once

#include <match/match.hpp>

#include <emscripten/val.h>

#include <string>
#include <vector>

#include "watched_game.hpp"

namespace binding {

using emscripten::val;

/// Strings never go by embind's own conversions, which do not check their `malloc`.
std::string text_from(const val& text);
match::Duration duration_from(double milliseconds);
/// From its high and low 32 bits: embind's 64-bit values differ from one release to the next.
match::Seed seed_from(const val& halves);
std::vector<match::Slot> slots_from(const val& list);
std::vector<std::size_t> indexes_from(const val& list);
match::Result<match::Action> action_from(const val& action);
std::vector<match::Seed> seeds_from(const val& list);
match::Memory memory_from(const val& memory);
match::scoring::Points points_from(const val& points);
BotChoice bot_from(const val& bot);
std::vector<match::RecallTest> recall_tests_from(const val& list);
match::Result<match::Grid> grid_from(const val& grid);
match::Result<match::Board> board_from(const val& board);
/// A field that is undefined keeps the library's default.
match::Result<match::Rules> rules_from(const val& rules);

}  // namespace binding
