// What the player of match-slots chooses before play.
#pragma once

#include <match/bot.hpp>

#include <memory>
#include <optional>
#include <string>

#include "common/console.hpp"
#include "common/launch/setup.hpp"

namespace app::slots {

struct Settings {
  match::Rules rules;
  std::optional<std::string> computer;  ///< The last player's level or half-life, if a computer.

  /// The players' names, or none for a player alone.
  [[nodiscard]] Lines names() const;
  /// Makes the computer player, if there is one, and notes its level in the record.
  std::unique_ptr<match::Bot> seat_computer(match::Record& record) const;
};

/// From the options, or from the saved game if the options agree with it.
Settings read_settings(const Options& options, const Setup& setup);

/// Asks until the size is allowed. Returns nothing if the player leaves.
std::optional<match::Grid> ask_size(const Boards& boards, Console& console);

}  // namespace app::slots
