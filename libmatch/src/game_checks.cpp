// What a game accepts. No answer here may depend on the face of an unseen card.
#include <match/game.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "step.hpp"
#include "sure_match.hpp"

namespace match {
namespace {

using detail::Stage;
using detail::State;
using Kind = Action::Kind;

/// An `Error` that allocates nothing.
struct Refusal {
  ErrorCode code;
  const char* message;
};

/// Absent if the thing checked is allowed.
using Check = std::optional<Refusal>;

Result<void> result_of(const Check& refusal) {
  if (refusal) return Error{refusal->code, refusal->message};
  return {};
}

constexpr Refusal not_in_game{ErrorCode::out_of_turn, "That player is not in the game."};
constexpr Refusal no_help{ErrorCode::help_forbidden, "These rules allow no grants or glimpses."};
Refusal bad_help(const char* message) { return {ErrorCode::bad_help, message}; }

Refusal game_over(const View& view) {
  return {ErrorCode::game_over,
          view.ending == Ending::timed_out ? "The time is up." : "The game is over."};
}

Refusal still_showing(const View& view) {
  if (view.previewing) return {ErrorCode::reveal_showing, "The preview is still showing."};
  if (view.glimpsing) return {ErrorCode::reveal_showing, "A glimpse is still showing."};
  return {ErrorCode::reveal_showing, "The last turn's cards are still showing."};
}

Refusal wrong_card_count(const View& view) {
  constexpr std::array<const char*, max_group_size> messages{
      "Pick one card at a time.", "A turn takes exactly 2 cards.", "A turn takes exactly 3 cards.",
      "A turn takes exactly 4 cards."};
  return {ErrorCode::wrong_card_count, messages[view.cards_per_pick() - 1]};
}

Check check_picking(const View& view) {
  if (view.phase == Phase::over) return game_over(view);
  if (view.phase == Phase::revealing) return still_showing(view);
  return {};
}

Check check_in_play(const View& view, Slot slot) {
  if (!view.grid.contains(slot))
    return Refusal{ErrorCode::off_board, "That position is off the board."};
  if (view.cards[slot.index()].state == CardView::State::matched) {
    return Refusal{ErrorCode::already_matched, "That card is already matched."};
  }
  return {};
}

/// Whether this card may follow those that are up, and those `named` before it.
Check check_card(const View& view, Slot slot, std::span<const Slot> named) {
  if (const Check refusal = check_in_play(view, slot)) return refusal;
  if (view.cards[slot.index()].state == CardView::State::turned ||
      std::count(named.begin(), named.end(), slot) > 0) {
    return Refusal{ErrorCode::same_card, "That card is already picked: choose a different one."};
  }
  if (!view.sides) return {};
  const auto is_beside = [&](Slot other) {
    return detail::side_of(other, view) == detail::side_of(slot, view);
  };
  if (detail::shares_side(view.turned, slot, view) ||
      std::any_of(named.begin(), named.end(), is_beside)) {
    return Refusal{ErrorCode::same_side,
                   "This turn has a card from that side: choose one from another."};
  }
  return {};
}

Check check_cards(const View& view, std::span<const Slot> slots) {
  for (std::size_t nth = 0; nth < slots.size(); ++nth) {
    if (const Check refusal = check_card(view, slots[nth], slots.first(nth))) return refusal;
  }
  return {};
}

Check check_pick(const View& view, std::span<const Slot> slots) {
  if (const Check refusal = check_picking(view)) return refusal;
  if (slots.size() != view.cards_per_pick()) return wrong_card_count(view);
  return check_cards(view, slots);
}

/// Whether a pick may begin with the cards `named`, and go on with this one.
Check check_part_of_pick(const View& view, Slot slot, std::span<const Slot> named) {
  if (const Check refusal = check_picking(view)) return refusal;
  if (named.size() >= view.cards_per_pick()) return wrong_card_count(view);
  if (const Check refusal = check_cards(view, named)) return refusal;
  return check_card(view, slot, named);
}

/// Whether the grant gives a game that has ended all that it needs to go on.
Check check_reopening(const View& view, const Grant& grant, std::size_t player) {
  if (view.time_left == Duration{} && grant.time == Duration{}) {
    return Refusal{ErrorCode::game_over, "The time is up, and the grant adds none."};
  }
  if (!detail::is_in(detail::with_grant(view.players[player], grant)) &&
      std::none_of(view.players.begin(), view.players.end(), detail::is_in)) {
    return Refusal{ErrorCode::game_over, "Every player is out, and the grant brings none back."};
  }
  return {};
}

Check check_amounts(const Rules& rules, const Grant& grant) {
  if (grant.time < Duration{} || grant.lives < 0 || grant.turns < 0) {
    return bad_help("A grant cannot be negative.");
  }
  if (grant.time == Duration{} && grant.lives == 0 && grant.turns == 0) {
    return bad_help("A grant must add some time, lives or turns.");
  }
  if (grant.time > Duration{} && rules.time_limit == TimeLimit{}) {
    return bad_help("This game has no time limit to add to.");
  }
  if (grant.lives > 0 && !rules.lives) return bad_help("This game has no lives to add to.");
  if (grant.turns > 0 && !rules.turn_limit)
    return bad_help("This game has no turn limit to add to.");
  return {};
}

Check check_grant(const View& view, const Action& action) {
  const Grant grant = action.granted();
  const std::size_t player = action.player().value_or(view.player);
  if (!view.rules.help_allowed) return no_help;
  if (view.ending && !view.can_reopen) return game_over(view);
  if (player >= view.players.size() || view.players[player].resigned) return not_in_game;
  if (const Check refusal = check_amounts(view.rules, grant)) return refusal;
  if ((grant.lives > 0 || grant.turns > 0) && view.players.size() > 1 && !action.player()) {
    return bad_help("With several players, a grant of lives or turns must name its player.");
  }
  return view.ending ? check_reopening(view, grant, player) : Check{};
}

Check check_glimpse(const View& view, const State& state, const Action& glimpse) {
  if (!view.rules.help_allowed) return no_help;
  if (const Check refusal = check_picking(view)) return refusal;
  if (!view.turned.empty()) return bad_help("A glimpse must come between turns.");
  const Reveal length = glimpse.glimpse_length();
  const bool is_timed = length.kind == Reveal::Kind::timed && length.duration > Duration{};
  if (!is_timed && length != Reveal::until_put_away()) {
    return bad_help("A glimpse lasts for a time over 0, or until it is put away.");
  }
  const std::vector<Slot> slots = detail::slots_glimpsed(glimpse, view);
  if (slots.empty()) return bad_help("A glimpse needs at least one face-down card.");
  for (const Slot slot : slots) {
    if (const Check refusal = check_in_play(view, slot)) return refusal;
    if (view.cards[slot.index()].face)
      return bad_help("A glimpse cannot show a card that lies open.");
  }
  static_assert(max_glimpsed_cards == 100'000);
  if (state.cards_glimpsed + slots.size() > max_glimpsed_cards) {
    return bad_help("A game's glimpses may show at most 100,000 cards in all.");
  }
  return {};
}

/// Whether the game is on, and the player whom the action names may make it.
Check check_player(const View& view, const Action& action) {
  if (view.ending) return game_over(view);
  const std::size_t player = action.player().value_or(view.player);
  if (player == view.player) return {};
  if (player >= view.players.size() || !detail::is_in(view.players[player])) return not_in_game;
  if (action.kind() == Kind::resign || action.kind() == Kind::restart_clock) return {};
  return Refusal{ErrorCode::out_of_turn, "It is another player's turn."};
}

Check check_client(const View& view, const State& state, Kind kind) {
  if (kind == Kind::grant || kind == Kind::glimpse || kind == Kind::close) {
    return Refusal{ErrorCode::help_forbidden, "Only the host may grant, glimpse or close."};
  }
  if (kind == Kind::put_away && state.showing_ends) return still_showing(view);
  return {};
}

Check check_action(const View& view, const State& state, const Action& action) {
  if (action.kind() == Kind::grant) return check_grant(view, action);
  if (action.kind() == Kind::close) {
    if (action.player().value_or(0) >= view.players.size()) return not_in_game;
    return view.ending ? Check{} : bad_help("Only a game that has ended can be closed.");
  }
  if (const Check refusal = check_player(view, action)) return refusal;
  switch (action.kind()) {
    case Kind::pick:
      return check_pick(view, action.picks());
    case Kind::pass:
      return check_picking(view);
    case Kind::put_away:
      if (view.phase == Phase::revealing) return {};
      return Refusal{ErrorCode::no_reveal, "There are no cards to put away."};
    case Kind::peek:
      if (view.rules.peek_allowed) return {};
      return Refusal{ErrorCode::peek_forbidden, "These rules allow no peeking."};
    case Kind::restart_clock:
      if (state.stage == Stage::paused) return {};
      if (state.stage == Stage::picking && state.timed_out[view.player]) return {};
      return Refusal{ErrorCode::clock_not_waiting, "No clock is waiting to be restarted."};
    case Kind::glimpse:
      return check_glimpse(view, state, action);
    default:
      return {};
  }
}

}  // namespace

Result<Game> Game::start(Board board, const Rules& rules) {
  if (board.faces().empty()) return Error{ErrorCode::bad_board, "The board has been moved from."};
  if (const auto checked = rules.check(); !checked) return checked.error();
  if (rules.face_up == FaceUp::first_side && !board.sides()) {
    return Error{ErrorCode::bad_rules,
                 "The first side can lie face up only on a board with sides."};
  }
  return Game(std::move(board), rules);
}

Result<void> Game::can_apply(const Action& action) const {
  return can_apply(action, detail::Sender::host);
}

Result<void> Game::can_apply(const Action& action, detail::Sender sender) const {
  detail::require(!seen_.cards.empty());  // or it has been moved from
  if (sender == detail::Sender::client) {
    if (const Check refusal = check_client(seen_, state_, action.kind())) return result_of(refusal);
  }
  return result_of(check_action(seen_, state_, action));
}

Result<void> Game::can_pick(Slot slot, std::span<const Slot> named) const {
  detail::require(!seen_.cards.empty());
  return result_of(check_part_of_pick(seen_, slot, named));
}

ShortList<Slot, max_cards> Game::pickable(std::span<const Slot> named) const {
  detail::require(!seen_.cards.empty());
  ShortList<Slot, max_cards> slots;
  for (const CardView& card : seen_.cards) {
    if (!check_part_of_pick(seen_, card.slot, named)) slots.push_back(card.slot);
  }
  return slots;
}

}  // namespace match
