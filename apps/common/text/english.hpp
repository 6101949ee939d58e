// Numbers and times in English.
#pragma once

#include <match/timing.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace app {

/// "1 turn", "2 turns", "0.5 seconds"
inline std::string count_of(const std::string& number, std::string_view noun) {
  const std::string_view plural = noun.ends_with("ch") || noun.ends_with('s') ? "es" : "s";
  return (number + ' ').append(noun).append(number == "1" ? "" : plural);
}

std::string count_of(std::integral auto number, std::string_view noun) {
  return count_of(std::to_string(number), noun);
}

/// "4:05". It rounds up, so that it shows 0:00 only when the time is up.
inline std::string countdown(match::Duration left) {
  const auto seconds =
      left / std::chrono::seconds{1} + (left % std::chrono::seconds{1} > match::Duration{} ? 1 : 0);
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

}  // namespace app
