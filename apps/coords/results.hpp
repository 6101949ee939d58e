// The player's name, and the line that each game adds to the results file.
#pragma once

#include <string>

#include "common/console.hpp"
#include "common/launch/setup.hpp"

namespace app::coords {

/// The name that the options or the saved game give, if they do.
std::optional<std::string> known_name(const Options& options, const Setup& setup);
std::optional<std::string> ask_name(Console& console);

class Results {
 public:
  /// Throws if the game will have a line to add, and the file cannot take it.
  Results(const Options& options, Setup& setup);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Notes in a saved game that its line is due. That outlasts a failure to write it.
  void expect_line(match::Record& record) const;
  /// Adds the line, unless the game is only suspended or has had its line. Returns whether it did.
  bool add(const std::string& line, match::Record& record, Console& console) const;

 private:
  std::string path_;
  SaveFile& save_file_;
  bool is_due_;
};

}  // namespace app::coords
