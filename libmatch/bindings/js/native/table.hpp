#pragma once

#include <match/match.hpp>

#include <emscripten/val.h>

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace binding {

using emscripten::val;

/// What stands behind a JavaScript `Game`: a record, and the bots and hints that follow its events.
class Table {
 public:
  explicit Table(match::Record record);

  val apply(const val& action, double now);
  val advance(double now);
  /// `notes` holds pairs of a key and a value.
  val save(const val& notes);
  val bot_action(const val& level_name, const val& seed);

  [[nodiscard]] val hint() const;
  [[nodiscard]] val events() const;
  [[nodiscard]] const match::Record& record() const { return record_; }

 private:
  /// The bot that last moved for a player. It is kept only so that it need not be told all again.
  struct Seat {
    std::unique_ptr<match::Bot> bot;
    std::string level;
    match::Seed seed{0};
    std::size_t events_told = 0;
  };

  void make_room();
  void follow(std::span<const match::Event> events);

  match::Record record_;
  std::vector<match::Event> events_;
  match::Knowledge knowledge_;
  std::array<Seat, match::max_players> seats_;
};

}  // namespace binding
