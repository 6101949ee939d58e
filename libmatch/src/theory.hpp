// Which games each piece of theory holds for: par, the master's strategy and recall tests.
#pragma once

#include <match/detail/fields.hpp>
#include <match/record.hpp>

#include <algorithm>

#include "faces.hpp"

namespace match::detail {

static_assert(field_count<Rules> == 14, "Decide below what the new rule does to each theory.");

/// Whether the best play of this game is known.
inline bool has_par(const Record& record) {
  const View opening = record.opening().view();
  const auto is_glimpse = [](const Move& move) {
    return move.action.kind() == Action::Kind::glimpse;
  };
  return opening.rules.players == 1 && (opening.previewing || has_distinct_pairs(opening)) &&
         std::none_of(record.moves().begin(), record.moves().end(), is_glimpse);
}

/// Whether this is a position of the game for two that `Duel` solves, where a miss is free.
inline bool is_duel(const View& view) {
  return view.phase == Phase::picking && view.rules.players == 2 && view.rules.match_keeps_turn &&
         !view.rules.lives && !view.rules.turn_limit && view.groups_left <= max_cards / 2 &&
         has_distinct_pairs(view);
}

/// Whether a second pick in this game has one right answer, and is chosen after the first shows.
inline bool gives_recall_tests(const View& view) {
  return view.rules.picking == Picking::one_at_a_time && has_distinct_pairs(view);
}

}  // namespace match::detail
