#include "watched_game.hpp"

#include <utility>

namespace binding {

WatchedGame::WatchedGame(match::Record record)
    : record_(std::move(record)), events_(record_.events()) {}

void WatchedGame::follow(const match::Events& events) {
  events_.insert(events_.end(), events.begin(), events.end());
}

match::Result<void> WatchedGame::apply(const match::Action& action, match::Duration now,
                                       std::optional<std::size_t> client) {
  advance(now);  // apart from the move, since the wording of a refusal allocates
  match::Outcome outcome =
      client ? record_.apply_from(*client, action, now) : record_.apply(action, now);
  follow(outcome.events);
  if (outcome.error) return *std::move(outcome.error);
  return {};
}

void WatchedGame::advance(match::Duration now) {
  // Room for these events and for a move's comes first, so that keeping them cannot fail.
  const std::size_t most = 2 * (match::Events::usual_most + view().cards.size());
  if (events_.capacity() - events_.size() < most) events_.reserve(2 * events_.size() + most);
  follow(record_.advance(now));
}

match::Result<match::Action> WatchedGame::bot_action(const BotChoice& choice, match::Seed seed) {
  if (view().ending) return match::Error{match::ErrorCode::game_over, "The game is over."};
  Seat& seat = seats_[view().player];
  if (!seat.bot || seat.choice != choice || seat.seed != seed) {
    auto bot = maker_of(choice)(seed);
    if (!bot) return bot.error();
    seat = {.bot = std::move(*bot), .choice = choice, .seed = seed};
  }
  while (seat.events_told < events_.size()) seat.bot->observe(events_[seat.events_told++]);
  return seat.bot->choose(view());
}

}  // namespace binding
