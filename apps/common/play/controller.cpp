#include "controller.hpp"

#include <algorithm>
#include <chrono>

namespace app {
namespace {

using namespace std::chrono_literals;
using match::Action;
using match::Duration;
using match::Slot;
using Kind = Input::Kind;

/// Whether this key, pressed to go on, also begins the next entry.
bool begins_entry(std::string_view key) {
  const std::string text = match::normalize_entry(key);
  return text == "(" || text == "[" || text == "?" || text == "h" || text == "H" ||
         match::parse_number(text);
}

bool is_space(const Input& input) { return input.kind == Kind::character && is_blank(input.text); }

}  // namespace

Controller::Controller(match::Record& record, const Asking& asking, Hooks& hooks,
                       match::Bot* computer, bool watching)
    : record_(record), asking_(asking), hooks_(hooks), computer_(computer), watching_(watching) {
  if (computer_ != nullptr) follow(record_.events());
  if (revealing()) apply(Action::put_away());  // a resumed game starts at a prompt
  go_on();
}

void Controller::handle(const Input& input, Duration now, const Places& places) {
  const bool was_revealing = revealing();
  follow(record_.advance(now));
  if (was_revealing && !revealing()) enter_picks_at_ = last_change_ + 300ms;
  go_on();
  if (done() || input.kind == Kind::tick) return;

  if (editor_.leaves(input)) {
    if (const auto open = question()) news_.emplace_back(news::Answered{{*open, editor_.text()}});
    left_ = true;
  } else if (!question()) {
    handle_while_watching(input, places);
  } else if (revealing()) {
    handle_at_continue_prompt(input, places);
  } else {
    handle_at_prompt(input, places);
  }
  go_on();
}

std::optional<std::string_view> Controller::question() const {
  if (done()) return std::nullopt;
  if (revealing() || computers_turn()) return hooks_.question(std::nullopt);
  const bool first = picks_.empty() && view().turned.empty();
  return hooks_.question(first ? asking_.first_prompt : asking_.second_prompt);
}

Duration Controller::time_to_next_change() const {
  Duration wait = view().next_deadline.value_or(Duration::max()) - view().now;
  if (view().time_left) wait = std::min(wait, (*view().time_left - 1us) % 1s + 1us);
  if (computers_turn() && !revealing()) {
    wait = std::min(wait, computers_pace() - (view().now - last_change_));
  }
  return wait;
}

Scene Controller::scene() const {
  Scene scene{view(), picks_, cursor_, verdict_, refusal_, shows_help_};
  if (const auto open = question()) scene.prompt = {*open, editor_.text(), editor_.caret()};
  return scene;
}

bool Controller::computers_turn() const {
  return computer_ != nullptr && view().player + 1 == view().players.size();
}

Duration Controller::computers_pace() const {
  return watching_ ? std::min<Duration>(view().rules.miss_reveal.duration, 800ms) : 0s;
}

bool Controller::shows_match() const {
  return revealing() && verdict_ && verdict_->kind == match::Event::Kind::matched;
}

/// Until then, an Enter or a click is more likely a double press than a wish to go on.
bool Controller::has_had_a_look() const { return view().now - last_change_ >= 500ms; }

void Controller::handle_at_prompt(const Input& input, const Places& places) {
  shows_help_ = false;
  const bool pointing = is_blank(editor_.text()) && !places.empty();
  if (input.kind == Kind::click) {
    if (const auto slot = slot_at(input.point, places)) point_at(*slot);
  } else if (pointing && input.is_arrow()) {
    move_cursor(input, places);
  } else if (pointing && cursor_ && (input.kind == Kind::enter || is_space(input))) {
    if (view().now >= enter_picks_at_) point_at(*cursor_);
  } else if (input.kind == Kind::escape ||
             (input.kind == Kind::erase_back && editor_.text().empty())) {
    take_back_pick();
  } else if (const auto entry = editor_.handle(input)) {
    answer(*entry);
  }
}

void Controller::handle_at_continue_prompt(const Input& input, const Places& places) {
  if (input.kind == Kind::click) return click_through_reveal(slot_at(input.point, places));
  news_.emplace_back(news::Answered{{*question()}});
  apply(Action::put_away());
  left_ = is_quit(input.text);
  go_on();
  const bool carries_on = input.kind == Kind::line
                              ? !is_blank(input.text)
                              : begins_entry(input.text) || (input.is_arrow() && cursor_);
  if (carries_on && !left_) handle_at_prompt(input, places);
}

/// A match needs no second look, so typing goes on to the next turn. Other entries are dropped.
void Controller::handle_while_watching(const Input& input, const Places& places) {
  const bool hurries = editor_.text().empty() && (input.kind == Kind::enter || is_space(input));
  if (hurries) {
    if (!has_had_a_look()) return;
    revealing() ? static_cast<void>(apply(Action::put_away())) : pick_for_computer();
  } else if (input.is_arrow() && !places.empty()) {
    move_cursor(input, places);
  } else if (input.kind == Kind::click) {
    if (revealing()) click_through_reveal(slot_at(input.point, places));
  } else if (input.kind == Kind::character && shows_match() && !computers_turn()) {
    apply(Action::put_away());
    go_on();
    handle_at_prompt(input, places);
  } else if (const auto entry = editor_.handle(input)) {
    left_ = is_quit(*entry);
    if (!left_) refusal_ = "That came too soon, and was dropped. Enter alone goes on.";
  }
}

/// A click on an unmatched card picks it too, unless the turn has gone to someone else.
void Controller::click_through_reveal(std::optional<Slot> slot) {
  const bool in_play = slot && view().cards[slot->index()].state != match::CardView::State::matched;
  if (!has_had_a_look() && !(shows_match() && in_play)) return;
  const std::size_t player = view().player;
  apply(Action::put_away());
  if (!in_play || view().player != player || computers_turn()) return;
  go_on();
  point_at(*slot);
}

void Controller::move_cursor(const Input& input, const Places& places) {
  cursor_ = cursor_ ? neighbour(*cursor_, input.kind, places) : Slot{0};
  enter_picks_at_ = {};
  editor_ = {};
}

void Controller::answer(const std::string& entry) {
  news_.emplace_back(news::Answered{{*question(), entry}});
  refusal_.clear();
  verdict_.reset();
  if (is_blank(entry)) return;
  if (is_quit(entry)) {
    left_ = true;
  } else if (is_help(entry)) {
    shows_help_ = true;
    news_.emplace_back(news::AskedForHelp{});
  } else {
    cursor_.reset();
    take(hooks_.reply(entry, picks_.size(),
                      add_entry(picks_, entry, record_.game(), asking_.notation)));
  }
}

void Controller::point_at(Slot slot) {
  editor_ = {};
  refusal_.clear();
  verdict_.reset();
  if (cursor_) cursor_ = slot;
  if (!picks_.empty() && picks_.back() == slot) return take_back_pick();
  take(hooks_.reply({}, picks_.size(), add_slots(picks_, {slot}, record_.game())));
}

/// Only a card that is still face down can be taken back.
void Controller::take_back_pick() {
  if (picks_.empty()) return;
  news_.emplace_back(news::Answered{{*question(), std::exchange(editor_, {}).text()}});
  news_.emplace_back(news::Told{"The first pick is taken back."});
  picks_.pop_back();
  refusal_.clear();
}

/// Takes the picks, and gives the game as many of them as it can have now.
void Controller::take(Reply reply) {
  picks_ = std::move(reply.picks);
  if (reply.refusal) {
    refusal_ = reply.refusal->message;
    news_.emplace_back(news::Told{refusal_});
    return;
  }
  last_change_ = view().now;
  if (reply.peeks && apply(Action::peek()))
    news_.emplace_back(news::Peeked{*record_.game().board()});
  const std::size_t each = view().cards_per_pick();
  if (picks_.size() < each) return;
  const Picks whole = std::exchange(picks_, {});
  for (std::size_t first = 0; first < whole.size(); first += each) {
    const auto events = apply(Action::pick(std::span(whole).subspan(first, each))).events;
    news_.emplace_back(news::Picked{{events.begin(), events.end()}, view()});
  }
}

void Controller::pick_for_computer() {
  const Action move = computer_->choose(view());  // the same, until a card is turned
  take(add_slots(picks_, {move.picks()[picks_.size()]}, record_.game()));
}

/// Does all that needs no input and no more time.
void Controller::go_on() {
  while (!done()) {
    if (revealing()) {
      if (watching_ || question()) return;
      apply(Action::put_away());
    } else if (!std::exchange(turn_announced_, true)) {
      last_change_ = view().now;
      news_.emplace_back(news::TurnBegan{view()});
    } else if (computers_turn() && view().now - last_change_ >= computers_pace()) {
      pick_for_computer();
    } else {
      return;
    }
  }
}

match::Outcome Controller::apply(const Action& action) {
  match::Outcome outcome = record_.apply(action);
  follow(outcome.events);
  return outcome;
}

void Controller::follow(std::span<const match::Event> events) {
  using enum match::Event::Kind;
  for (const match::Event& event : events) {
    if (computer_ != nullptr) computer_->observe(event);
    last_change_ = event.time;
    if (event.kind == matched || event.kind == missed) verdict_ = event;
    if (event.kind != hidden && event.kind != collected) continue;
    turn_announced_ = false;
    refusal_.clear();
    if (!is_quit(editor_.text())) editor_ = {};
    // Where reveals have no length, the verdict is all that the screen shows of a turn.
    if (view().rules.miss_reveal != match::Reveal::timed(0s)) verdict_.reset();
  }
}

}  // namespace app
