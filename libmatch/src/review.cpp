#include <match/analysis.hpp>

#include <span>

#include "theory.hpp"
#include "turns.hpp"

namespace match {

/// Replays a record, and asks the game's own judge about each pick.
class detail::TurnReviewer {
 public:
  /// Calls `visit` with each turn as it is decided.
  static void for_each_turn(const Record& record, const auto& visit) {
    TurnReviewer reviewer(record);
    for (const auto& [action, time] : record.moves()) {
      reviewer.follow(reviewer.game_.advance(time), visit);  // A deadline may end a turn first.
      if (action.kind() == Action::Kind::pick) reviewer.judge(action.picks());
      reviewer.follow(reviewer.game_.apply(action, time).events, visit);
    }
    reviewer.follow(reviewer.game_.advance(record.game().now()), visit);
  }

 private:
  explicit TurnReviewer(const Record& record)
      : game_(record.opening()), keeps_secrets_(record.game().state_.stage != Stage::over) {}

  void judge(std::span<const Slot> picked) {
    turn_.lucky |= game_.judge_.is_guess(picked, game_.board_, game_.seen_);
    Judge judge = game_.judge_;
    if (keeps_secrets_) judge.forget_peeks();
    turn_.overlooked = judge.overlooked(picked, turn_.overlooked, game_.board_, game_.seen_);
  }

  void follow(const Events& events, const auto& visit) {
    for (const Event& event : events) {
      if (event.kind == Event::Kind::shown) turn_.cards.push_back(event.cards.front());
      if (decides_turn(event.kind)) visit(decided_by(event));
      if (begins_turn(event.kind)) turn_ = {.began_at = event.time};
    }
  }

  const TurnReview& decided_by(const Event& event) {
    turn_.turn = turns_++;
    turn_.player = event.player;
    turn_.ended_at = event.time;
    turn_.matched = event.kind == Event::Kind::matched;
    turn_.lucky &= turn_.matched;
    turn_.slip = event.kind == Event::Kind::missed && game_.judge_.is_slip();
    if (!turn_.slip) turn_.overlooked.clear();
    turn_.timed_out = event.kind == Event::Kind::turn_timed_out;
    return turn_;
  }

  Game game_;
  bool keeps_secrets_;  // whether what only a peek showed is still worth hiding
  TurnReview turn_;
  std::int64_t turns_ = 0;
};

std::vector<double> par_distribution(const Record& record) {
  const detail::Par par = detail::par_of(record);
  const Board& board = record.board();
  if (par == detail::Par::unknown) return {};
  if (par == detail::Par::distinct_pairs) {
    return turn_distribution(static_cast<std::int64_t>(board.groups()), record.rules().picking,
                             board.sides());
  }
  std::vector<double> chances(board.groups());
  chances.push_back(1);
  return chances;
}

std::vector<TurnReview> review_turns(const Record& record) {
  std::vector<TurnReview> turns;
  detail::TurnReviewer::for_each_turn(record,
                                      [&turns](const TurnReview& turn) { turns.push_back(turn); });
  return turns;
}

std::vector<Review> review(const Record& record) {
  Review unplayed;
  const detail::Par par = detail::par_of(record);
  const auto groups = static_cast<std::int64_t>(record.board().groups());
  if (par == detail::Par::turn_a_group) unplayed.par = static_cast<double>(groups);
  if (par == detail::Par::distinct_pairs) {
    unplayed.par = expected_turns(groups, record.rules().picking, record.board().sides());
  }
  std::vector<Review> reviews(record.rules().players, unplayed);
  detail::TurnReviewer::for_each_turn(record, [&reviews](const TurnReview& turn) {
    Review& sum = reviews[turn.player];
    ++sum.turns;
    sum.lucky_matches += turn.lucky ? 1 : 0;
    sum.slips += turn.slip ? 1 : 0;
  });
  return reviews;
}

}  // namespace match
