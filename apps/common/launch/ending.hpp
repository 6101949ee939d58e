// What every game says last.
#pragma once

#include <match/record.hpp>

#include "common/draw/log.hpp"
#include "common/files/save_file.hpp"

namespace app {

/// "3 of the 8 pairs found in 7 turns"
std::string progress(const match::View& view);

/// Prints the board with only its matched cards, or with all of them if time ran out.
void draw_last_board(const match::Game& game, const Presentation& presentation, Log& log);

/// An option as it can be pasted into a shell, after a space.
std::string option(const std::string& name, const std::string& value);
std::string size_options(const match::Grid& grid);

/// What a game adds to the commands that its ending prints.
struct OwnOptions {
  std::string with_seed{};
  std::string with_resume{};
};

/// The review of a solo win, how to resume a suspended game, and how to deal it again.
Lines closing_lines(const match::Record& record, const App& app, const Options& options,
                    const SaveFile& file, const OwnOptions& own = {});

}  // namespace app
