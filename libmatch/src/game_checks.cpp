// What a game accepts. No answer here may depend on the face of an unseen card.
#include <match/game.hpp>

#include <string>
#include <utility>

namespace match {
namespace {

bool is_valid(TimeLimit limit) {
  if (limit.kind == TimeLimit::Kind::fixed || limit.kind == TimeLimit::Kind::per_group) {
    return limit.duration > Duration{};
  }
  return limit == TimeLimit{};
}

bool is_valid(Reveal reveal) {
  if (reveal.kind == Reveal::Kind::timed) return reveal.duration >= Duration{};
  return reveal == Reveal{} || reveal == Reveal::until_put_away();
}

Error refuse(ErrorCode code, const char* message) { return {code, message}; }

Error game_over(Ending ending) {
  return refuse(ErrorCode::game_over,
                ending == Ending::timed_out ? "The time is up." : "The game is over.");
}

Error reveal_showing() {
  return refuse(ErrorCode::reveal_showing, "The last turn's cards are still showing.");
}

Error same_card() {
  return refuse(ErrorCode::same_card, "That card is already picked: choose a different one.");
}

Error wrong_card_count(std::size_t wanted) {
  return {ErrorCode::wrong_card_count,
          wanted == 1 ? "Pick one card at a time."
                      : "A turn takes exactly " + std::to_string(wanted) + " cards."};
}

std::size_t cards_per_pick(const View& view) {
  return view.rules.picking == Picking::together ? view.group_size : 1;
}

}  // namespace

Result<Game> Game::start(Board board, const Rules& rules) {
  if (rules.picking != Picking::one_at_a_time && rules.picking != Picking::together) {
    return refuse(ErrorCode::bad_rules, "Cards are picked one at a time or together.");
  }
  if (rules.players < 1 || rules.players > max_players) {
    return Error{ErrorCode::bad_rules,
                 "A game takes 1 to " + std::to_string(max_players) + " players."};
  }
  if (!is_valid(rules.time_limit)) {
    return refuse(ErrorCode::bad_rules, "A time limit needs a kind and a duration over 0.");
  }
  if (!is_valid(rules.match_reveal) || !is_valid(rules.miss_reveal)) {
    return refuse(ErrorCode::bad_rules, "Only a timed reveal has a duration, of 0 or more.");
  }
  return Game(std::move(board), rules);
}

Result<void> Game::can_apply(const Action& action) const {
  if (seen_.ending) return game_over(*seen_.ending);
  if (const std::size_t player = action.player().value_or(seen_.player); player != seen_.player) {
    if (player >= seen_.players.size() || seen_.players[player].resigned) {
      return refuse(ErrorCode::out_of_turn, "That player is not in the game.");
    }
    if (action.kind() != Action::Kind::resign) {
      return refuse(ErrorCode::out_of_turn, "It is another player's turn.");
    }
  }
  switch (action.kind()) {
    case Action::Kind::pick:
      if (seen_.phase == Phase::revealing) return reveal_showing();
      if (const std::size_t wanted = cards_per_pick(seen_); action.slots().size() != wanted) {
        return wrong_card_count(wanted);
      }
      return can_turn(action.slots());
    case Action::Kind::pass:
      if (seen_.phase == Phase::revealing) return reveal_showing();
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
    case Action::Kind::resign:
      break;
  }
  return {};
}

Result<void> Game::can_pick(Slot slot, std::span<const Slot> named) const {
  if (seen_.ending) return game_over(*seen_.ending);
  if (seen_.phase == Phase::revealing) return reveal_showing();
  if (const std::size_t wanted = cards_per_pick(seen_); named.size() >= wanted) {
    return wrong_card_count(wanted);
  }
  ShortList<Slot, max_group_size> slots;
  for (const Slot earlier : named) slots.push_back(earlier);
  slots.push_back(slot);
  return can_turn({slots.data(), slots.size()});
}

Result<void> Game::can_turn(std::span<const Slot> slots) const {
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot slot = slots[i];
    if (!seen_.grid.contains(slot)) return seen_.grid.coordinate_of(slot).error();
    if (seen_.cards[slot.index()].state == CardView::State::matched) {
      return refuse(ErrorCode::already_matched, "That card is already matched.");
    }
    for (const Slot earlier : slots.first(i)) {
      if (earlier == slot) return same_card();
    }
    if (seen_.cards[slot.index()].state == CardView::State::turned) return same_card();
  }
  return {};
}

}  // namespace match
