// What a game accepts. No answer here may depend on the face of an unseen card.
#include <match/game.hpp>

#include <algorithm>
#include <string>
#include <utility>

#include "step.hpp"

namespace match {
namespace {

Error refuse(ErrorCode code, const char* message) { return {code, message}; }

Error game_over(Ending ending) {
  return refuse(ErrorCode::game_over,
                ending == Ending::timed_out ? "The time is up." : "The game is over.");
}

Error reveal_showing(const View& view) {
  if (view.previewing) return refuse(ErrorCode::reveal_showing, "The preview is still showing.");
  if (view.glimpsing) return refuse(ErrorCode::reveal_showing, "A glimpse is still showing.");
  return refuse(ErrorCode::reveal_showing, "The last turn's cards are still showing.");
}

Error wrong_card_count(std::size_t wanted) {
  return {ErrorCode::wrong_card_count,
          wanted == 1 ? "Pick one card at a time."
                      : "A turn takes exactly " + std::to_string(wanted) + " cards."};
}

/// Whether the slot holds a face-down card that has not been named already.
bool is_free(const View& view, Slot slot, std::span<const Slot> named) {
  bool free = detail::is_face_down(view, slot);
  for (const Slot earlier : named) free &= earlier != slot;
  return free;
}

Error why_not_free(const View& view, Slot slot) {
  if (!view.grid.contains(slot)) return view.grid.coordinate_of(slot).error();
  if (view.cards[slot.index()].state == CardView::State::matched) {
    return refuse(ErrorCode::already_matched, "That card is already matched.");
  }
  return refuse(ErrorCode::same_card, "That card is already picked: choose a different one.");
}

/// How many of the slots, from the first, can be turned together.
std::size_t count_free(const View& view, std::span<const Slot> slots) {
  std::size_t count = 0;
  while (count < slots.size() && is_free(view, slots[count], slots.first(count))) ++count;
  return count;
}

MATCH_INLINE inline Result<void> can_turn(const View& view, std::span<const Slot> slots) {
  const std::size_t count = count_free(view, slots);
  if (count < slots.size()) return why_not_free(view, slots[count]);
  return {};
}

Error not_in_game() { return refuse(ErrorCode::out_of_turn, "That player is not in the game."); }
Error bad_help(const char* message) { return refuse(ErrorCode::bad_help, message); }
Error help_forbidden() {
  return refuse(ErrorCode::help_forbidden, "These rules allow no grants or glimpses.");
}

/// Whether the grant gives a game that has ended all that it needs to go on.
Result<void> can_reopen(const View& view, const Grant& grant, std::size_t player) {
  if (view.time_left == Duration{} && grant.time == Duration{}) {
    return refuse(ErrorCode::game_over, "The time is up, and the grant adds none.");
  }
  if (!detail::is_in(detail::with_grant(view.players[player], grant)) &&
      std::none_of(view.players.begin(), view.players.end(), detail::is_in)) {
    return refuse(ErrorCode::game_over, "Every player is out, and the grant brings none back.");
  }
  return {};
}

MATCH_NOINLINE Result<void> can_grant(const View& view, const Grant& grant, std::size_t player) {
  if (!view.rules.help_allowed) return help_forbidden();
  if (view.ending == Ending::won || view.ending == Ending::resigned) return game_over(*view.ending);
  if (player >= view.players.size() || view.players[player].resigned) return not_in_game();
  if (grant.time < Duration{} || grant.lives < 0 || grant.turns < 0) {
    return bad_help("A grant cannot be negative.");
  }
  if (grant == Grant{}) return bad_help("A grant must add some time, lives or turns.");
  if (grant.time > Duration{} && !view.time_left)
    return bad_help("This game has no time limit to add to.");
  if (grant.lives > 0 && !view.rules.lives) return bad_help("This game has no lives to add to.");
  if (grant.turns > 0 && !view.rules.turn_limit)
    return bad_help("This game has no turn limit to add to.");
  return view.ending ? can_reopen(view, grant, player) : Result<void>{};
}

MATCH_NOINLINE Result<void> can_glimpse(const View& view, const Action& glimpse) {
  if (!view.rules.help_allowed) return help_forbidden();
  if (view.phase == Phase::revealing) return reveal_showing(view);
  if (!view.turned.empty()) return bad_help("A glimpse must come between turns.");
  const Reveal length = glimpse.glimpse_length();
  const bool is_timed = length.kind == Reveal::Kind::timed && length.duration > Duration{};
  if (!is_timed && length != Reveal::until_put_away()) {
    return bad_help("A glimpse lasts for a time over 0, or until it is put away.");
  }
  const auto slots = glimpse.glimpse_slots();
  if (!slots) return {};
  if (slots->empty()) return bad_help("A glimpse needs at least one card.");
  return can_turn(view, *slots);
}

}  // namespace

Result<Game> Game::start(Board board, const Rules& rules) {
  if (board.faces().empty()) return refuse(ErrorCode::bad_board, "The board has been moved from.");
  if (const auto checked = rules.check(); !checked) return checked.error();
  return Game(std::move(board), rules);
}

Result<void> Game::can_apply(const Action& action) const {
  detail::require(!seen_.cards.empty());  // or it has been moved from
  const std::size_t player = action.player().value_or(seen_.player);
  if (action.kind() == Action::Kind::grant) return can_grant(seen_, action.granted(), player);
  if (seen_.ending) return game_over(*seen_.ending);
  if (player != seen_.player) {
    if (player >= seen_.players.size() || !detail::is_in(seen_.players[player]))
      return not_in_game();
    if (action.kind() != Action::Kind::resign && action.kind() != Action::Kind::restart_clock) {
      return refuse(ErrorCode::out_of_turn, "It is another player's turn.");
    }
  }
  switch (action.kind()) {
    case Action::Kind::pick:
      if (seen_.phase == Phase::revealing) return reveal_showing(seen_);
      if (const std::size_t wanted = seen_.cards_per_pick(); action.picks().size() != wanted) {
        return wrong_card_count(wanted);
      }
      return can_turn(seen_, action.picks());
    case Action::Kind::pass:
      if (seen_.phase == Phase::revealing) return reveal_showing(seen_);
      break;
    case Action::Kind::put_away:
      if (seen_.phase != Phase::revealing) {
        return refuse(ErrorCode::no_reveal, "There are no cards to put away.");
      }
      break;
    case Action::Kind::peek:
      if (!seen_.rules.peek_allowed) {
        return refuse(ErrorCode::peek_forbidden, "These rules allow no peeking.");
      }
      break;
    case Action::Kind::restart_clock:
      if (seen_.phase != Phase::picking || !idle_[seen_.player]) {
        return refuse(ErrorCode::clock_not_waiting, "No turn's clock is waiting to be restarted.");
      }
      break;
    case Action::Kind::glimpse:
      return can_glimpse(seen_, action);
    case Action::Kind::grant:
    case Action::Kind::resign:
      break;
  }
  return {};
}

Result<void> Game::can_pick(Slot slot, std::span<const Slot> named) const {
  detail::require(!seen_.cards.empty());
  if (seen_.ending) return game_over(*seen_.ending);
  if (seen_.phase == Phase::revealing) return reveal_showing(seen_);
  if (const std::size_t wanted = seen_.cards_per_pick(); named.size() >= wanted) {
    return wrong_card_count(wanted);
  }
  if (auto earlier = can_turn(seen_, named); !earlier) return earlier;
  if (!is_free(seen_, slot, named)) return why_not_free(seen_, slot);
  return {};
}

ShortList<Slot, max_cards> Game::pickable(std::span<const Slot> named) const {
  detail::require(!seen_.cards.empty());
  ShortList<Slot, max_cards> slots;
  if (seen_.phase != Phase::picking || named.size() >= seen_.cards_per_pick()) return slots;
  if (count_free(seen_, named) < named.size()) return slots;
  for (const CardView& card : seen_.cards) {
    if (is_free(seen_, card.slot, named)) slots.push_back(card.slot);
  }
  return slots;
}

}  // namespace match
