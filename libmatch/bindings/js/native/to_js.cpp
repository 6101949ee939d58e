#include "to_js.hpp"

#include <string>

namespace binding {
namespace {

/// Builds an object, field by field.
class Object {
 public:
  template <class T>
  Object& with(const char* key, const T& value) {
    object_.set(key, to_js(value));
    return *this;
  }

  operator val() const { return object_; }

 private:
  val object_ = val::object();
};

/// A `Reveal` or a `TimeLimit`.
template <class Timing>
val timing_of(const Timing& timing, bool has_duration) {
  Object object;
  object.with("kind", timing.kind);
  return has_duration ? object.with("duration", timing.duration) : object;
}

val reveal_of(match::Reveal reveal) {
  return timing_of(reveal, reveal.kind == match::Reveal::Kind::timed);
}

}  // namespace

val bytes_of(std::span<const std::byte> bytes) {
  const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val(emscripten::typed_memory_view(bytes.size(), first)).call<val>("slice");
}

val success(const val& value) { return Object().with("value", value); }
val failure(const match::Error& error) { return Object().with("error", error); }

val to_js(std::string_view text) {
  static const val decode = val::module_property("UTF8ToString");
  return decode(reinterpret_cast<std::uintptr_t>(text.data()), text.size());
}

val to_js(match::Duration duration) { return val(static_cast<double>(duration.count()) / 1000); }
val to_js(match::Slot slot) { return to_js(slot.index()); }
val to_js(match::Face face) { return to_js(static_cast<int>(face)); }
val to_js(match::Seed seed) { return val::global("BigInt")(to_js(std::to_string(seed.value()))); }

val to_js(match::Grid grid) {
  return Object().with("rows", grid.rows()).with("columns", grid.columns());
}

val to_js(match::Card card) { return Object().with("slot", card.slot).with("face", card.face); }

val to_js(const match::Action& action) {
  Object object;
  object.with("kind", action.kind());
  if (action.kind() == match::Action::Kind::pick) object.with("slots", list_of(action.picks()));
  return action.player() ? object.with("player", action.player()) : object;
}

val to_js(const match::Board& board) {
  return Object()
      .with("rows", board.grid().rows())
      .with("columns", board.grid().columns())
      .with("groupSize", board.group_size())
      .with("faces", bytes_of(std::as_bytes(std::span(board.faces()))))
      .with("seed", board.seed());
}

val to_js(const match::CardView& card) {
  return Object().with("slot", card.slot).with("state", card.state).with("face", card.face);
}

val to_js(const match::Error& error) {
  return Object().with("code", error.code).with("message", std::string_view(error.message));
}

val to_js(const match::Event& event) {
  return Object()
      .with("kind", event.kind)
      .with("player", event.player)
      .with("time", event.time)
      .with("cards", list_of(event.cards))
      .with("ending", event.ending);
}

val to_js(const match::Move& move) {
  return Object().with("action", move.action).with("time", move.time);
}

val to_js(const match::Review& review) {
  return Object()
      .with("turns", review.turns)
      .with("par", review.par)
      .with("luckyMatches", review.lucky_matches)
      .with("slips", review.slips);
}

val to_js(const match::Rules& rules) {
  const bool limited = rules.time_limit.kind != match::TimeLimit::Kind::none;
  return Object()
      .with("picking", rules.picking)
      .with("players", rules.players)
      .with("matchKeepsTurn", rules.match_keeps_turn)
      .with("peekAllowed", rules.peek_allowed)
      .with("timeLimit", timing_of(rules.time_limit, limited))
      .with("matchReveal", reveal_of(rules.match_reveal))
      .with("missReveal", reveal_of(rules.miss_reveal))
      .with("revealPausesClock", rules.reveal_pauses_clock)
      .with("preview", reveal_of(rules.preview));
}

val to_js(const match::Standing& standing) {
  return Object()
      .with("player", standing.player)
      .with("rank", standing.rank)
      .with("score", standing.score);
}

val to_js(const match::Stats& stats) {
  return Object()
      .with("turns", stats.turns)
      .with("matches", stats.matches)
      .with("misses", stats.misses)
      .with("passes", stats.passes)
      .with("streak", stats.streak)
      .with("bestStreak", stats.best_streak)
      .with("streakMatches", stats.streak_matches)
      .with("accuracy", stats.accuracy())
      .with("timeUsed", stats.time_used)
      .with("timeLeft", stats.time_left)
      .with("resigned", stats.resigned);
}

val to_js(const match::TurnReview& turn) {
  return Object()
      .with("player", turn.player)
      .with("cards", list_of(turn.cards))
      .with("beganAt", turn.began_at)
      .with("endedAt", turn.ended_at)
      .with("matched", turn.matched)
      .with("lucky", turn.lucky)
      .with("slip", turn.slip)
      .with("overlooked", list_of(turn.overlooked));
}

val to_js(const match::View& view) {
  return Object()
      .with("rules", view.rules)
      .with("grid", view.grid)
      .with("groupSize", view.group_size)
      .with("cards", list_of(view.cards))
      .with("turned", list_of(view.turned))
      .with("remaining", list_of(view.remaining))
      .with("groupsFound", view.groups_found)
      .with("groupsLeft", view.groups_left)
      .with("phase", view.phase)
      .with("ending", view.ending)
      .with("player", view.player)
      .with("players", list_of(view.players))
      .with("turns", view.turns)
      .with("assisted", view.assisted)
      .with("now", view.now)
      .with("timeUsed", view.time_used)
      .with("timeLeft", view.time_left)
      .with("nextDeadline", view.next_deadline)
      .with("previewing", view.previewing);
}

}  // namespace binding
