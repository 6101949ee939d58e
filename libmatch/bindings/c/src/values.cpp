#include "values.hpp"

#include <match/detail/fields.hpp>

#include <algorithm>

#include "calls.hpp"

namespace binding {
namespace {

using match::Duration;
using match::Reveal;
using match::TimeLimit;
using match::detail::field_count;

// A new field goes at the end of its struct in match.h, and into its function here.
static_assert(field_count<match::CardView> == 5 && field_count<match::Event> == 7 &&
              field_count<match::Move> == 2 && field_count<match::PickReview> == 14 &&
              field_count<match::Review> == 4 && field_count<match::Rules> == 17 &&
              field_count<match::Standing> == 3 && field_count<match::Stats> == 15 &&
              field_count<match::TurnReview> == 10 && field_count<match::View> == 23 &&
              field_count<match::Memory> == 4 && field_count<match::RecallTest> == 5 &&
              field_count<match::Grant> == 4);

std::int64_t or_absent(std::optional<Duration> time) { return time ? time->count() : -1; }
std::int64_t or_absent(std::optional<std::int64_t> number) { return number.value_or(-1); }
double or_absent(std::optional<double> number) { return number.value_or(-1); }
template <class Small>
std::int32_t or_absent(std::optional<Small> value) {
  return value ? to_c(*value) : -1;
}

template <class T>
std::optional<T> unless_absent(std::int64_t number) {
  return number == MATCH_ABSENT ? std::nullopt : std::optional(T{number});
}

std::int64_t number_of(Reveal reveal) {
  if (reveal.kind == Reveal::Kind::timed) return reveal.duration.count();
  return reveal.kind == Reveal::Kind::none ? MATCH_ABSENT : MATCH_UNTIL_PUT_AWAY;
}

}  // namespace

Reveal reveal_of(std::int64_t number) {
  if (number == MATCH_ABSENT) return {};
  return number == MATCH_UNTIL_PUT_AWAY ? Reveal::until_put_away()
                                        : Reveal::timed(Duration{number});
}

match_card to_c(const match::CardView& card) {
  return {to_c(card.slot), to_c(card.state), or_absent(card.face), or_absent(card.matched_by),
          card.side};
}

match_turn_cards to_c(const match::Cards& cards) {
  match_turn_cards all{to_c(cards.size()), {{-1, -1, -1, -1}}, {-1, -1, -1, -1}};
  for (std::size_t index = 0; index < cards.size(); ++index) {
    all.picks[index] = to_c(cards[index].slot);
    all.faces[index] = to_c(cards[index].face);
  }
  return all;
}

match_event to_c(const match::Event& event) {
  return {event.time.count(), to_c(event.kind),      to_c(event.player), or_absent(event.ending),
          to_c(event.cards),  to_c(event.life_lost), to_c(event.streak)};
}

match_grid to_c(const match::Grid& grid) {
  match_grid made{grid.rows(), grid.columns(), {}};
  for (const auto [row, column] : grid.holes()) made.holes[row * grid.columns() + column] = 1;
  return made;
}

match_memory to_c(const match::Memory& memory) {
  return {or_absent(memory.half_life), memory.reliability, to_c(memory.cards), 0, memory.spread};
}

match_recall_test to_c(const match::RecallTest& test) {
  return {test.age, test.turn, to_c(test.player), to_c(test.choices), to_c(test.recalled), 0};
}

match_simulation_row to_c(const match::SimulationRow& row) {
  return {row.seed.value(),      row.turns,        row.matches,     row.misses, row.slips,
          row.time_used.count(), to_c(row.player), to_c(row.ending)};
}

match_move to_c(const match::Move& move) {
  const auto picks = move.action.picks();
  const match::Grant grant = move.action.granted();
  match_move made{move.time.count(),
                  to_c(move.action.kind()),
                  or_absent(move.action.player()),
                  {{-1, -1, -1, -1}},
                  to_c(picks.size()),
                  to_c(grant.clocks_wait),
                  grant.time.count(),
                  grant.lives,
                  grant.turns,
                  number_of(move.action.glimpse_length())};
  std::transform(picks.begin(), picks.end(), made.picks,
                 [](match::Slot slot) { return to_c(slot); });
  return made;
}

match_pick_review to_c(const match::PickReview& pick) {
  return {pick.turn,
          pick.time.count(),
          pick.time_taken.count(),
          pick.times_seen,
          or_absent(pick.time_since_seen),
          or_absent(pick.turns_since_seen),
          or_absent(pick.time_since_partner_seen),
          or_absent(pick.turns_since_partner_seen),
          to_c(pick.nth),
          to_c(pick.player),
          to_c(pick.slot),
          to_c(pick.face),
          or_absent(pick.outcome),
          or_absent(pick.partner_slot)};
}

match_review to_c(const match::Review& review) {
  return {or_absent(review.par), review.turns, review.lucky_matches, review.slips};
}

match_rules to_c(const match::Rules& rules, bool sides) {
  const auto limit = [&rules](TimeLimit::Kind kind) {
    return rules.time_limit.kind == kind ? rules.time_limit.duration.count() : -1;
  };
  return {limit(TimeLimit::Kind::fixed),
          limit(TimeLimit::Kind::per_group),
          number_of(rules.match_reveal),
          number_of(rules.miss_reveal),
          number_of(rules.preview),
          or_absent(rules.lives),
          or_absent(rules.turn_limit),
          or_absent(rules.turn_time),
          to_c(rules.picking),
          to_c(rules.players),
          to_c(rules.match_keeps_turn),
          to_c(rules.peek_allowed),
          to_c(rules.reveal_pauses_clock),
          to_c(rules.life_lost_on),
          to_c(rules.help_allowed),
          0,
          to_c(rules.face_up),
          to_c(sides),
          rules.time_per_match.count(),
          rules.time_per_miss.count()};
}

match_standing to_c(const match::Standing& standing) {
  return {or_absent(standing.score), to_c(standing.player), to_c(standing.rank)};
}

match_stats to_c(const match::Stats& stats) {
  return {stats.turns,
          stats.matches,
          stats.misses,
          stats.passes,
          stats.timeouts,
          stats.streak,
          stats.best_streak,
          stats.streak_matches,
          stats.time_used.count(),
          or_absent(stats.lives_left),
          or_absent(stats.turns_left),
          to_c(stats.resigned),
          to_c(stats.out()),
          stats.slips,
          to_c(stats.cleared),
          0};
}

match_turn_review to_c(const match::TurnReview& turn) {
  return {turn.began_at.count(),
          turn.ended_at.count(),
          to_c(turn.player),
          to_c(turn.matched),
          to_c(turn.lucky),
          to_c(turn.slip),
          to_c(turn.timed_out),
          0,
          to_c(turn.cards),
          to_c(turn.overlooked),
          turn.turn};
}

match_view to_c(const match::View& view) {
  return {view.turns,
          view.now.count(),
          view.time_used.count(),
          or_absent(view.time_left),
          or_absent(view.turn_time_left),
          or_absent(view.next_deadline),
          view.grid.rows(),
          view.grid.columns(),
          to_c(view.cards.size()),
          to_c(view.group_size),
          to_c(view.cards_per_pick()),
          to_c(view.groups_found),
          to_c(view.groups_left),
          to_c(view.phase),
          or_absent(view.ending),
          to_c(view.player),
          to_c(view.players.size()),
          to_c(view.assisted),
          to_c(view.previewing),
          to_c(view.turned),
          to_c(view.glimpsing),
          to_c(view.can_reopen)};
}

match::Rules from_c(const match_rules& rules) {
  const auto fixed = unless_absent<Duration>(rules.time_limit);
  const auto per_group = unless_absent<Duration>(rules.time_per_group);
  if (fixed && per_group) {
    throw Failure{
        MATCH_ERROR_BAD_RULES,
        "Begin with match_default_rules: one of time_limit and time_per_group must be -1."};
  }
  TimeLimit limit;
  if (fixed) limit = TimeLimit::fixed(*fixed);
  if (per_group) limit = TimeLimit::per_group(*per_group);
  return match::Rules{static_cast<match::Picking>(rules.picking),
                      static_cast<std::size_t>(rules.players),
                      flag(rules.match_keeps_turn, "match_keeps_turn"),
                      flag(rules.peek_allowed, "peek_allowed"),
                      limit,
                      reveal_of(rules.match_reveal),
                      reveal_of(rules.miss_reveal),
                      flag(rules.reveal_pauses_clock, "reveal_pauses_clock"),
                      reveal_of(rules.preview),
                      unless_absent<std::int64_t>(rules.lives),
                      static_cast<match::LifeLostOn>(rules.life_lost_on),
                      unless_absent<std::int64_t>(rules.turn_limit),
                      unless_absent<Duration>(rules.turn_time),
                      flag(rules.help_allowed, "help_allowed"),
                      static_cast<match::FaceUp>(rules.face_up),
                      Duration{rules.time_per_match},
                      Duration{rules.time_per_miss}};
}

match::Grid from_c(const match_grid& grid) {
  const auto cells = static_cast<int>(checked(match::Grid::make(grid.rows, grid.columns)).size());
  std::vector<match::Coordinate> holes;
  for (int cell = 0; cell < cells; ++cell) {
    if (flag(grid.holes[cell], "hole")) holes.push_back({cell / grid.columns, cell % grid.columns});
  }
  return checked(match::Grid::make(grid.rows, grid.columns, holes));
}

match::Memory from_c(const match_memory& memory) {
  if (memory.cards < 0) throw Failure{MATCH_ERROR_BAD_RULES, "A memory holds 0 cards or more."};
  const bool fades = memory.half_life != static_cast<double>(MATCH_ABSENT);
  return {static_cast<std::size_t>(memory.cards), memory.reliability,
          fades ? std::optional(memory.half_life) : std::nullopt, memory.spread};
}

match::RecallTest from_c(const match_recall_test& test) {
  return {static_cast<std::size_t>(test.player), test.age, test.choices,
          flag(test.recalled, "recalled"), test.turn};
}

}  // namespace binding
