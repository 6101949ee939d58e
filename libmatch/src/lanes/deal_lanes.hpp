// Deals a vector of boards at once, one in each byte lane: roll, place, write, then mend.
#pragma once

#include "../deal_paths.hpp"
#include "place.hpp"
#include "roll.hpp"
#include "write.hpp"

namespace match::detail::MATCH_LANES {

/// Step 4: the scalar code deals the boards in doubt again, which keeps the paths identical.
MATCH_INLINE inline void mend(U8s doubt, const BoardRun& run) {
  std::uint64_t any = 0;
  MATCH_UNROLL
  for (std::size_t i = 0; i < lanes / 8; ++i) any |= as<U64s>(doubt)[i];
  if (any == 0) return;
  for (std::size_t board = 0; board < lanes; ++board) {
    if (doubt[board] != 0) deal_board(run, board);
  }
}

template <std::size_t GroupSize>
BoardRun deal_groups(BoardRun run) {
  while (run.boards >= lanes) {
    Rows dice;
    Rows faces;
    const U8s doubt = roll_all(run.seed, run.cards, dice);
    const std::uint8_t bias = place_all<GroupSize>(dice, run.cards, faces);
    write_all(faces, bias, run.cards, run.faces);
    mend(doubt, run);
    run = {run.faces + lanes * run.cards, run.cards, run.boards - lanes, run.seed + lanes,
           GroupSize};
  }
  return run;
}

/// Deals as many boards as fill whole vectors, and returns the rest of the run.
inline BoardRun deal_lanes(BoardRun run) {
  if (run.cards < fewest_cards || run.cards > most_cards) return run;
  if (run.group_size == 2) return deal_groups<2>(run);
  return run.group_size == 3 ? deal_groups<3>(run) : deal_groups<4>(run);
}

}  // namespace match::detail::MATCH_LANES
