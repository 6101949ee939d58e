// Which game the options ask for: a new deal, a given board or a saved game.
#pragma once

#include <match/record.hpp>

#include <optional>
#include <string>

#include "app.hpp"

namespace app {

class Setup {
 public:
  /// Checks the options that every game has, and reads the saved game if there is one.
  Setup(const App& app, const Options& options);

  /// The game being resumed.
  [[nodiscard]] const std::optional<match::Record>& saved() const { return saved_; }
  /// Whether it had already ended, which leaves only its ending to show.
  [[nodiscard]] bool finished() const {
    return saved_ && saved_->game().phase() == match::Phase::over;
  }
  /// One of its notes.
  [[nodiscard]] std::optional<std::string> saved_note(std::string_view key) const;
  /// Throws for a saved game that this app could not have written.
  [[noreturn]] void reject_save(std::string_view why) const;
  /// Throws if `--save` names a file that exists. To be called once the options are known to be
  /// good.
  void check_save_is_new() const;
  /// The file to keep saving to.
  [[nodiscard]] const std::optional<std::string>& save_path() const { return save_path_; }
  /// The board's size, if the options settle it.
  [[nodiscard]] std::optional<match::Grid> size() const { return size_; }

  /// The saved game if there is one, or else a new game of this size with these rules and notes.
  [[nodiscard]] match::Record open(match::Grid size, const match::Rules& rules,
                                   match::Record::Notes notes = {}) const;

  [[nodiscard]] const App& app() const { return app_; }
  [[nodiscard]] const Options& options() const { return options_; }

 private:
  void read_size();
  void read_board();
  void read_save();

  const App& app_;
  const Options& options_;
  std::optional<match::Seed> seed_;
  std::optional<match::Grid> size_;
  std::optional<match::Board> board_;
  std::optional<match::Record> saved_;
  std::optional<std::string> save_path_;
};

}  // namespace app
