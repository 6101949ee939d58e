// How a `MemoryBot` picks where a board has sides, or cards that lie open.
#pragma once

#include <match/action.hpp>
#include <match/detail/words.hpp>
#include <match/view.hpp>

#include <span>

namespace match::detail {

Action pick_by_sides(const View& view, std::span<const Card> remembered, SeededWords<> words);

}  // namespace match::detail
