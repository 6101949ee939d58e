// Which games each piece of theory holds for: par, the master's strategy and recall tests.
#pragma once

#include <match/detail/fields.hpp>
#include <match/record.hpp>

#include <algorithm>

#include "faces.hpp"

namespace match::detail {

static_assert(field_count<Rules> == 17, "Decide below what the new rule does to each theory.");

enum class Par {
  unknown,
  turn_a_group,    ///< A perfect memory never misses.
  distinct_pairs,  ///< As `expected_turns` says.
};

/// What is known of the best play of this game.
inline Par par_of(const Record& record) {
  const View opening = record.opening().view();
  const Rules& rules = opening.rules;
  const auto is_glimpse = [](const Move& move) {
    return move.action.kind() == Action::Kind::glimpse;
  };
  if (rules.players > 1 || std::any_of(record.moves().begin(), record.moves().end(), is_glimpse)) {
    return Par::unknown;
  }
  if (opening.previewing || rules.face_up == FaceUp::all) return Par::turn_a_group;
  if (opening.sides && rules.picking == Picking::together) return Par::unknown;
  if (rules.face_up == FaceUp::first_side) {
    // Any hidden card has its partner in plain view.
    return opening.group_size == 2 ? Par::turn_a_group : Par::unknown;
  }
  return has_distinct_pairs(opening) ? Par::distinct_pairs : Par::unknown;
}

/// Whether this is a position of the game for two that `Duel` solves, where a miss is free.
inline bool is_duel(const View& view) {
  return view.phase == Phase::picking && view.rules.players == 2 && view.rules.match_keeps_turn &&
         !view.rules.lives && !view.rules.turn_limit && view.groups_left <= max_cards / 2 &&
         !view.sides && view.rules.face_up == FaceUp::none && has_distinct_pairs(view);
}

/// Whether a second pick in this game has one right answer, which is hidden, and is chosen after
/// the first shows.
inline bool gives_recall_tests(const View& view) {
  return view.rules.picking == Picking::one_at_a_time && view.rules.face_up == FaceUp::none &&
         has_distinct_pairs(view);
}

}  // namespace match::detail
