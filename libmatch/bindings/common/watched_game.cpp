#include "watched_game.hpp"

#include <utility>

namespace binding {

WatchedGame::WatchedGame(match::Record record)
    : record_(std::move(record)), events_(record_.events()) {}

void WatchedGame::follow(const match::Events& events) {
  events_.insert(events_.end(), events.begin(), events.end());
}

match::Result<void> WatchedGame::apply(const match::Action& action, match::Duration now) {
  advance(now);  // apart from the move, since the wording of a refusal allocates
  match::Outcome outcome = record_.apply(action);
  follow(outcome.events);
  if (outcome.error) return *std::move(outcome.error);
  return {};
}

void WatchedGame::advance(match::Duration now) {
  // Room for these events and for a move's comes first, so that keeping them cannot fail.
  constexpr std::size_t most = 2 * match::Events::capacity();
  if (events_.capacity() - events_.size() < most) events_.reserve(2 * events_.size() + most);
  follow(record_.advance(now));
}

match::Result<match::Action> WatchedGame::bot_action(std::string_view level, match::Seed seed) {
  // Whoever has the turn may resign, so only a game that is over refuses it.
  if (const auto open = record_.game().can_apply(match::Action::resign()); !open)
    return open.error();
  Seat& seat = seats_[view().player];
  if (!seat.bot || seat.level != level || seat.seed != seed) {
    auto bot = match::make_bot(level, seed);
    if (!bot) return bot.error();
    seat = {.bot = std::move(*bot), .level = std::string(level), .seed = seed};
  }
  while (seat.events_told < events_.size()) seat.bot->observe(events_[seat.events_told++]);
  return seat.bot->choose(view());
}

}  // namespace binding
