// The command line. Whatever is wrong with it throws a `UsageError` that names the option.
#pragma once

#include <match/timing.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace app {

struct Option {
  const char* name;
  const char* value_name;  ///< Null for a switch.
  const char* description;
};

inline constexpr Option picking_option{
    "picking", "WAY", "together (default), or one-at-a-time to see each card as it is picked"};
inline constexpr Option no_mouse_option{"no-mouse", nullptr, "leave the mouse to the terminal"};

struct Help {
  std::string_view summary;
  std::vector<Option> options;  ///< Beyond those that every game has.
  std::string_view example;     ///< Arguments.
};

std::string help_text(std::string_view program, const Help& help);

/// The options that were given. Each getter returns nothing for an option that was not.
class Options {
 public:
  enum class Sign { refused, allowed };

  /// `arguments` starts with the program.
  Options(std::vector<std::string> arguments, const Help& help);

  /// The program as it was called.
  [[nodiscard]] const std::string& program() const { return program_; }
  [[nodiscard]] bool has(std::string_view name) const { return given_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                                    std::uint64_t most) const;
  /// Up to a day.
  [[nodiscard]] std::optional<match::Duration> seconds(std::string_view name,
                                                       Sign sign = Sign::refused) const;

  [[noreturn]] void reject(std::string_view name, std::string_view why) const;
  void forbid_together(std::string_view one, std::string_view other) const;
  /// Rejects an option that was given and that the game being resumed does not agree with.
  void check_against_save(std::string_view name, bool agrees) const;

 private:
  std::string program_;
  std::map<std::string, std::string, std::less<>> given_;
};

}  // namespace app
