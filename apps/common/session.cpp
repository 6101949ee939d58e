#include "session.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "failure.hpp"

namespace app {

using Clock = std::chrono::steady_clock;

Session::Session(const Setup& setup, Console& console, match::Record record, match::Bot* observer)
    : setup_(setup),
      console_(console),
      record_(std::move(record)),
      observer_(observer),
      clock_(game().now()),
      has_save_(setup.saved().has_value()) {
  if (observer_ != nullptr) notify(record_.events());  // which replays the whole game
  put_away();                                          // a resumed game starts at a prompt
  save();
  if (save_failed_ && !has_save_) throw FileError(console_.finish().front());
  clock_.start(Clock::now());
}

match::Duration Session::tick() {
  using namespace std::chrono_literals;
  notify(record_.advance(clock_.elapsed(Clock::now())));
  if (over()) return {};
  const auto deadline = game().next_deadline();
  if (!deadline) return endless();
  const match::Duration left = view().time_left.value_or(1s);
  const match::Duration next_second = (left - 1us) % 1s + 1us;
  return std::min(*deadline - game().now(), next_second);
}

std::optional<Turn> Session::play(const match::Action& pick) {
  for (const match::Event& event : apply(pick).events) {
    const bool matched = event.kind == match::Event::Kind::matched;
    if (matched || event.kind == match::Event::Kind::missed) {
      save();
      return Turn{event.cards, matched};
    }
  }
  return std::nullopt;
}

void Session::put_away() {
  if (game().phase() == match::Phase::revealing) apply(match::Action::put_away());
}

std::optional<match::Board> Session::peek() {
  if (!apply(match::Action::peek())) return std::nullopt;
  save();
  return *game().board();
}

void Session::close() {
  tick();
  save();
}

match::Outcome Session::apply(const match::Action& action) {
  match::Outcome outcome = record_.apply(action, clock_.elapsed(Clock::now()));
  notify(outcome.events);
  return outcome;
}

void Session::notify(std::span<const match::Event> events) {
  if (observer_ == nullptr) return;
  for (const match::Event& event : events) observer_->observe(event);
}

void Session::save() {
  const auto& path = setup_.save_path();
  if (!path || setup_.finished() || save_failed_) return;
  std::string cause;
  if (const auto text = record_.save(); !text) {
    cause = text.error().message;
  } else if (const auto error = platform::write_file(
                 *path, *text,
                 has_save_ ? platform::IfExists::replace : platform::IfExists::fail)) {
    cause = error.message();
  } else {
    has_save_ = true;
    return;
  }
  save_failed_ = true;
  console_.fail(cannot("save to", *path, cause) + (has_save_ ? " (the last save is intact)" : ""));
}

}  // namespace app
