// Turns inputs into actions. It knows no terminal, file or clock: it is told the time.
#pragma once

#include <match/bot.hpp>
#include <match/record.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "entry.hpp"
#include "picks.hpp"
#include "scene.hpp"

namespace app {

class Controller {
 public:
  /// Plays on in `record`. `computer`, if there is one, has the last seat. Unless someone is
  /// `watching`, its moves and timed reveals take no time.
  Controller(match::Record& record, const Asking& asking, Hooks& hooks, match::Bot* computer,
             bool watching);

  /// Lets the game's time pass to `now`, and then acts on the input. `places` says where the player
  /// sees the cards.
  void handle(const Input& input, match::Duration now, const Places& places = {});

  /// Whether the game is over or the player has left.
  [[nodiscard]] bool done() const { return left_ || view().phase == match::Phase::over; }
  /// The open prompt's question. Without one, a script's next line must stay unread.
  [[nodiscard]] std::optional<std::string_view> question() const;
  /// How long until the scene changes by itself.
  [[nodiscard]] match::Duration time_to_next_change() const;
  [[nodiscard]] Scene scene() const;
  /// What has happened since the last call.
  std::vector<News> take_news() { return std::exchange(news_, {}); }

 private:
  [[nodiscard]] const match::View& view() const { return record_.game().live_view(); }
  [[nodiscard]] bool revealing() const { return view().phase == match::Phase::revealing; }
  [[nodiscard]] bool computers_turn() const;
  [[nodiscard]] match::Duration computers_pace() const;
  [[nodiscard]] bool shows_match() const;
  [[nodiscard]] bool has_had_a_look() const;

  void handle_at_prompt(const Input& input, const Places& places);
  void handle_at_continue_prompt(const Input& input, const Places& places);
  void handle_while_watching(const Input& input, const Places& places);
  void click_through_reveal(std::optional<match::Slot> slot);
  void move_cursor(const Input& input, const Places& places);
  void answer(const std::string& entry);
  void point_at(match::Slot slot);
  void take_back_pick();
  void take(Reply reply);
  void pick_for_computer();
  void go_on();
  match::Outcome apply(const match::Action& action);
  void follow(std::span<const match::Event> events);

  match::Record& record_;
  const Asking& asking_;
  Hooks& hooks_;
  match::Bot* computer_;
  bool watching_;

  Editor editor_;  // Without a prompt it is unseen, and only a wish to leave counts.
  Picks picks_;
  std::optional<match::Slot> cursor_;
  std::optional<match::Event> verdict_;
  std::string refusal_;
  bool shows_help_ = false;
  std::vector<News> news_;

  match::Duration last_change_{};     // when cards were last named, shown or hidden
  match::Duration enter_picks_at_{};  // an Enter before then was meant for the reveal
  bool turn_announced_ = false;
  bool left_ = false;
};

}  // namespace app
