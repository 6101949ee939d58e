// The options of match-slots that shape the game.
#pragma once

#include <match/bot.hpp>

#include <optional>
#include <string>

#include "common/setup.hpp"
#include "common/terminal/text.hpp"

namespace app::slots {

struct Settings {
  match::Rules rules;
  std::optional<std::string> computer;  ///< The level of the last player, if that is a computer.

  /// The players' names, or none for a player alone.
  [[nodiscard]] Lines names() const;
};

/// From the options, or from the saved game if the options agree with it.
Settings read_settings(const Setup& setup);

}  // namespace app::slots
