#include "table.hpp"

#include <utility>

#include "from_js.hpp"
#include "to_js.hpp"

namespace binding {

Table::Table(match::Record record) : record_(std::move(record)) { follow(record_.events()); }

void Table::follow(std::span<const match::Event> events) {
  for (const match::Event& event : events) {
    events_.push_back(event);
    knowledge_.observe(event);
  }
}

// Once the record has changed nothing here allocates, so running out of memory leaves it whole.
void Table::make_room() {
  constexpr std::size_t most = 2 * match::Events::capacity();
  if (events_.capacity() - events_.size() < most) events_.reserve(2 * events_.size() + most);
}

val Table::apply(const val& action, double now) {
  const auto known = action_from(action);
  if (!known) return failure(known.error());
  make_room();
  const std::size_t earlier = events_.size();
  // Apart from the move, since the wording of a refusal allocates.
  follow(record_.advance(duration_from(now)));
  const match::Outcome outcome = record_.apply(*known);
  follow(outcome.events);
  return success(
      Object().with("events", std::span(events_).subspan(earlier)).with("error", outcome.error));
}

val Table::advance(double now) {
  make_room();
  const match::Events events = record_.advance(duration_from(now));
  follow(events);
  return to_js(events);
}

val Table::save(const val& notes) {
  record_.notes().clear();
  for (auto index = notes["length"].as<unsigned>(); index-- > 0;) {
    record_.notes()[text_from(notes[index][0])] = text_from(notes[index][1]);
  }
  return result_of(record_.save());
}

val Table::bot_action(const val& level_name, const val& seed) {
  const std::string level = text_from(level_name);
  const match::Game& game = record_.game();
  // Whoever has the turn may resign, so only a game that is over refuses it.
  if (const auto open = game.can_apply(match::Action::resign()); !open) {
    return failure(open.error());
  }
  const match::View& view = game.live_view();
  Seat& seat = seats_[view.player];
  if (!seat.bot || seat.level != level || seat.seed != seed_from(seed)) {
    auto bot = match::make_bot(level, seed_from(seed));
    if (!bot) return failure(bot.error());
    seat = {.bot = std::move(*bot), .level = level, .seed = seed_from(seed)};
  }
  while (seat.events_told < events_.size()) seat.bot->observe(events_[seat.events_told++]);
  return success(to_js(seat.bot->choose(view)));
}

val Table::hint() const { return to_js(knowledge_.sure_match(record_.game().live_view())); }

val Table::events() const { return to_js(events_); }

}  // namespace binding
