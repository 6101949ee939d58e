// Which game the options ask for: a new deal, a given board or a saved game.
#pragma once

#include <match/record.hpp>

#include <optional>
#include <string>

#include "common/app.hpp"
#include "common/files/save_file.hpp"

namespace app {

class Setup {
 public:
  /// Checks the options that the games share, and reads the saved game if there is one.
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

  /// The board's size, if the options settle it.
  [[nodiscard]] std::optional<match::Grid> size() const { return size_; }
  /// The app's rules, with the way of picking that the options or the saved game give.
  [[nodiscard]] match::Rules rules_with_picking() const;
  [[nodiscard]] SaveFile& save_file() { return save_file_; }

  /// Throws unless the game can be saved, and a saved game has these rules. It is for when all the
  /// options are known to be good.
  void check_save(const match::Rules& rules) const;
  /// The saved game if there is one, or else a new game of this size with these rules.
  [[nodiscard]] match::Record open(const match::Grid& size, const match::Rules& rules) const;

 private:
  void read_size(const Options& options);
  void read_board(const Options& options);
  void read_save(const Options& options);

  const App& app_;
  SaveFile save_file_;
  std::optional<match::Picking> picking_;
  bool sides_;
  std::optional<match::Seed> seed_;
  std::optional<match::Grid> size_;
  std::optional<match::Board> board_;
  std::optional<match::Record> saved_;
};

}  // namespace app
