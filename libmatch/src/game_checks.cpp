// What a game accepts. No answer here may depend on the face of an unseen card.
#include <match/game.hpp>

#include <string>
#include <utility>

namespace match {
namespace {

Error refuse(ErrorCode code, const char* message) { return {code, message}; }

Error game_over(Ending ending) {
  return refuse(ErrorCode::game_over,
                ending == Ending::timed_out ? "The time is up." : "The game is over.");
}

Error reveal_showing(const View& view) {
  return refuse(ErrorCode::reveal_showing, view.previewing
                                               ? "The preview is still showing."
                                               : "The last turn's cards are still showing.");
}

Error wrong_card_count(std::size_t wanted) {
  return {ErrorCode::wrong_card_count,
          wanted == 1 ? "Pick one card at a time."
                      : "A turn takes exactly " + std::to_string(wanted) + " cards."};
}

/// Whether the slot holds a face-down card that has not been named already.
bool is_free(const View& view, Slot slot, std::span<const Slot> named) {
  bool free = slot.index() < view.cards.size() &&
              view.cards[slot.index()].state == CardView::State::face_down;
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

}  // namespace

Result<Game> Game::start(Board board, const Rules& rules) {
  if (board.faces().empty()) return refuse(ErrorCode::bad_board, "The board has been moved from.");
  if (const auto checked = rules.check(); !checked) return checked.error();
  return Game(std::move(board), rules);
}

Result<void> Game::can_apply(const Action& action) const {
  detail::require(!seen_.cards.empty());  // or it has been moved from
  if (seen_.ending) return game_over(*seen_.ending);
  if (const std::size_t player = action.player().value_or(seen_.player); player != seen_.player) {
    if (player >= seen_.players.size() || seen_.players[player].resigned ||
        seen_.players[player].out()) {
      return refuse(ErrorCode::out_of_turn, "That player is not in the game.");
    }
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
