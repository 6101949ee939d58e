#include <match/analysis.hpp>
#include <match/detail/judge.hpp>

#include "faces.hpp"
#include "turns.hpp"

namespace match {
namespace {

/// Replays a record, and calls `visit` with each turn as it is decided.
template <class Visit>
void for_each_turn(const Record& record, Visit visit) {
  Game game = record.opening();
  const View& view = game.live_view();
  detail::Judge judge(record.board(), view);
  TurnReview turn;
  const auto decide = [&](const Event& event) {
    turn.player = event.player;
    turn.ended_at = event.time;
    turn.matched = event.kind == Event::Kind::matched;
    turn.lucky = turn.matched && judge.guessed(turn.player);
    if (event.kind == Event::Kind::missed) turn.overlooked = judge.overlooked(turn.player);
    turn.slip = !turn.overlooked.empty();
    turn.timed_out = event.kind == Event::Kind::turn_timed_out;
    visit(turn);
  };
  const auto follow = [&](const Events& events) {
    for (const Event& event : events) {
      if (event.kind == Event::Kind::shown) turn.cards.push_back(event.cards.front());
      if (detail::decides_turn(event.kind)) decide(event);
      if (detail::begins_turn(event.kind)) turn = {.began_at = event.time};
    }
  };
  for (const auto& [action, time] : record.moves()) {
    follow(game.advance(time));  // first, since a deadline may end the turn before this one
    if (action.kind() == Action::Kind::pick) judge.pick(action.picks(), record.board(), view);
    if (action.kind() == Action::Kind::peek) judge.peek(record.board(), view);
    follow(game.apply(action).events);
  }
  follow(game.advance(record.game().now()));
}

/// Whether the best play of a game that opens so is known.
bool has_par(const View& opening) {
  return opening.rules.players == 1 && (opening.previewing || detail::has_distinct_pairs(opening));
}

}  // namespace

std::vector<double> par_distribution(const Record& record) {
  const View opening = record.opening().view();
  if (!has_par(opening)) return {};
  if (!opening.previewing) {
    return turn_distribution(static_cast<std::int64_t>(opening.groups_left), opening.rules.picking);
  }
  std::vector<double> chances(opening.groups_left);
  chances.push_back(1);
  return chances;
}

std::vector<TurnReview> review_turns(const Record& record) {
  std::vector<TurnReview> turns;
  for_each_turn(record, [&turns](const TurnReview& turn) { turns.push_back(turn); });
  return turns;
}

std::vector<Review> review(const Record& record) {
  Review unplayed;
  if (const View opening = record.opening().view(); has_par(opening)) {
    const auto groups = static_cast<std::int64_t>(opening.groups_left);
    unplayed.par = opening.previewing ? static_cast<double>(groups)
                                      : expected_turns(groups, opening.rules.picking);
  }
  std::vector<Review> reviews(record.rules().players, unplayed);
  for_each_turn(record, [&reviews](const TurnReview& turn) {
    Review& sum = reviews[turn.player];
    ++sum.turns;
    sum.lucky_matches += turn.lucky ? 1 : 0;
    sum.slips += turn.slip ? 1 : 0;
  });
  return reviews;
}

}  // namespace match
